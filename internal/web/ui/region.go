package ui

import (
	"bytes"
	"context"
	"hash/maphash"
	"io"
	"slices"
	"strconv"

	"github.com/a-h/templ"
)

// Divider comes between the pieces of a socket's message. No text of a user's can hold it.
const Divider = "<!---->"

// Region is a part of a table's page that is sent again when it changes.
type Region struct {
	// Tag opens a div that has an id.
	Tag     string
	Content templ.Component
}

// Render writes the whole region.
func (r Region) Render(ctx context.Context, w io.Writer) error {
	_, err := io.WriteString(w, r.Tag)
	if err == nil && r.Content != nil {
		err = r.Content.Render(ctx, w)
	}
	if err == nil {
		_, err = io.WriteString(w, "</div>")
	}
	return err
}

// While is a region's content that follows from a key alone. A socket that was last sent it for an equal key does not
// have it rendered again. Like a Part's props, the key is made of strings, numbers and booleans.
func While[K comparable](key K, content templ.Component) templ.Component {
	return keyed{content, maphash.Comparable(hashSeed, key)}
}

// keyed has the hash of its key.
type keyed struct {
	templ.Component
	key uint64
}

// Recalled is how many of a region's sendings a page keeps the parts of. A turn goes round a few prompts, and comes back.
const Recalled = 4

// Sent is what a socket has of a region: the hash of its HTML, and those of the parts in its latest sendings, newest first.
type Sent struct {
	hash uint64
	// parts lie end to end, and counts says how many each sending has.
	parts  []uint64
	counts [Recalled]int
	// key is that of its content, or 0.
	key uint64
}

// Update appends a region to a message if it has changed. Parts are only named in it. Each that the page does not
// have comes before it, after its name.
func (s *Sent) Update(ctx context.Context, message *bytes.Buffer, r Region) error {
	c := canvasOf(ctx)
	content, _ := r.Content.(keyed)
	if content.key != 0 && content.key == s.key && c.Cache != nil {
		return nil
	}
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	c.update = update{message: message, had: s.parts, uses: c.update.uses[:0], name: c.update.name}
	err := r.Render(ctx, html)
	c.update.message = nil
	if err != nil {
		return err
	}
	s.key = content.key
	if hash := maphash.Bytes(hashSeed, html.Bytes()); hash != s.hash {
		s.parts = slices.Insert(s.parts[:len(s.parts)-s.counts[Recalled-1]], 0, c.update.uses...)
		copy(s.counts[1:], s.counts[:])
		s.hash, s.counts[0] = hash, len(c.update.uses)
		message.Write(html.Bytes())
		message.WriteString(Divider)
	}
	return nil
}

// update collects the parts of a region as it is rendered.
type update struct {
	message *bytes.Buffer
	had     []uint64
	uses    []uint64
	name    []byte
}

// use gives a part's name, which lasts until the next call.
func (u *update) use(f fragment) []byte {
	u.name = append(strconv.AppendUint(append(u.name[:0], "<!--="...), f.hash>>(64-nameBits), 32), "-->"...)
	if !slices.Contains(u.had, f.hash) && !slices.Contains(u.uses, f.hash) {
		u.message.Write(u.name)
		u.message.Write(f.html)
		u.message.WriteString(Divider)
	}
	u.uses = append(u.uses, f.hash)
	return u.name
}

// nameBits is how much of its hash names a part. A page has only a few hundred to tell apart at a time.
const nameBits = 45
