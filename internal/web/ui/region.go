package ui

import (
	"bytes"
	"context"
	"hash/maphash"
	"io"
	"slices"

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

// Sent is what a socket was last sent of a region: the hash of its HTML, and those of the parts that it names.
type Sent struct {
	hash  uint64
	parts []uint64
}

// Update appends a region to a message if it has changed. Parts are only named in it. Each that the region did not have
// last time comes before it, after its name.
func (s *Sent) Update(ctx context.Context, message *bytes.Buffer, r Region) error {
	c, html := canvasOf(ctx), templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	u := &update{message: message, had: s.parts, uses: make([]uint64, 0, len(s.parts))}
	c.update = u
	err := r.Render(ctx, html)
	c.update = nil
	if err != nil {
		return err
	}
	if hash := maphash.Bytes(hashSeed, html.Bytes()); hash != s.hash {
		*s = Sent{hash, u.uses}
		message.Write(html.Bytes())
		message.WriteString(Divider)
	}
	return nil
}

// update collects the parts of a region as it is rendered.
type update struct {
	message   *bytes.Buffer
	had, uses []uint64
}

func (u *update) use(f *fragment) {
	if !slices.Contains(u.had, f.hash) && !slices.Contains(u.uses, f.hash) {
		u.message.Write(f.name)
		u.message.Write(f.html)
		u.message.WriteString(Divider)
	}
	u.uses = append(u.uses, f.hash)
}
