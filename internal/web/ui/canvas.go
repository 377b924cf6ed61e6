package ui

import (
	"context"
	"errors"
	"io"

	"github.com/a-h/templ"

	"vigil/internal/web/assets"
)

// Canvas is what rendering one page or one message depends on, apart from the view.
type Canvas struct {
	// Root is the path under which the server is seen, without its last slash.
	Root string
	// Cache is the table's. With none, every part is rendered each time, to the same bytes.
	Cache *Cache
	// IsOpen reports whether the Popup with an id is open. With none, all are closed.
	IsOpen func(id string) bool

	// update has a message while a region is rendered for a socket.
	update update
	// partDepth counts the parts that are being rendered, one inside another.
	partDepth int
	// bare is the context that it began with, in which no template has been given children.
	bare context.Context
}

type canvasKey struct{}

// WithCanvas starts a page or a message.
func WithCanvas(ctx context.Context, c Canvas) context.Context {
	c.bare = context.WithValue(templ.InitializeContext(ctx), canvasKey{}, &c)
	return c.bare
}

// WithRoot starts a page that has no cache and no open sheet.
func WithRoot(ctx context.Context, root string) context.Context {
	return WithCanvas(ctx, Canvas{Root: root})
}

func canvasOf(ctx context.Context) *Canvas { return ctx.Value(canvasKey{}).(*Canvas) }

// URL is the address of a path on this server.
func URL(ctx context.Context, path string) string { return canvasOf(ctx).Root + path }

// Asset is the address of a stylesheet, script or picture.
func Asset(ctx context.Context, name string) string { return URL(ctx, assets.Path(name)) }

var errPopupInPart = errors.New("a Popup cannot be inside a Part, since whether it is open differs from page to page")

// Popup is a sheet in one of a table's regions. Its children are rendered only while it is open. Its frame is always on
// the page, so that a tap shows it at once.
func Popup(id, title, class string) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		c, frame := canvasOf(ctx), sheetFrame{id, title, class, true}
		if c.partDepth > 0 {
			return errPopupInPart
		}
		if c.IsOpen != nil && c.IsOpen(id) {
			return sheet(frame, false).Render(ctx, w)
		}
		return closedSheet(frame).Render(c.bare, w)
	})
}

// Lazy renders its children only while the page can show them. The script tells that from the layout.
func Lazy(id string) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		c := canvasOf(ctx)
		if c.IsOpen != nil && c.IsOpen(id) {
			return lazy(id, false).Render(ctx, w)
		}
		return lazy(id, true).Render(c.bare, w)
	})
}

// Dialog looks like a Popup, but always has its children. It is for what no socket keeps up to date.
func Dialog(id, title, class string) templ.Component {
	return sheet(sheetFrame{id, title, class, false}, false)
}

type sheetFrame struct {
	id, title, class string
	// lazy has the script say when the sheet opens and closes.
	lazy bool
}

var closedSheet = Part(func(frame sheetFrame) templ.Component { return sheet(frame, true) })
