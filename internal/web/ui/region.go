package ui

import (
	"bytes"
	"context"
	"io"

	"github.com/a-h/templ"

	"vigil/internal/memo"
)

// Divider comes between the pieces of a socket's message. No text of a user's can hold it.
const Divider = "<!---->"

// Region is a part of a table's page that is sent again when it changes. It is written by hand because every
// seat has several made at every move.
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

// Sent is what a socket was last sent of a region.
type Sent struct {
	sum   uint64
	parts []part
}

// Update appends a region if it has changed. Kept parts are only named in it: each that was not there last
// time comes before it, after its name.
func (s *Sent) Update(ctx context.Context, message *bytes.Buffer, r Region) error {
	c, html := canvasOf(ctx), templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	c.updating, c.message, c.named = s, message, c.named[:0]
	err := r.Render(ctx, html)
	c.updating, c.message, s.parts = nil, nil, append(s.parts[:0], c.named...)
	if sum := memo.Text(html.Bytes()); sum != s.sum {
		s.sum = sum
		message.Write(html.Bytes())
		message.WriteString(Divider)
	}
	return err
}
