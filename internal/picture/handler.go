package picture

import (
	"compress/gzip"
	"net/http"
	"strings"
)

// Pattern is the route that Handler answers.
const Pattern = "GET /pictures/{version}/{file}"

// Handler serves the pictures of scenes.
var Handler http.Handler = http.HandlerFunc(serveScene)

func serveScene(w http.ResponseWriter, r *http.Request) {
	svg, ok := SVG(r.PathValue("file"))
	if !ok {
		http.NotFound(w, r)
		return
	}
	sendSVG(w, r, svg, r.PathValue("version") == Version)
}

// sendSVG lets a picture be cached for good only at its current address. A page that was opened before an upgrade
// still gets its pictures.
func sendSVG(w http.ResponseWriter, r *http.Request, svg []byte, current bool) {
	header := w.Header()
	header.Set("Content-Type", "image/svg+xml")
	header.Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox")
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-cache")
	if current {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	// A failure to write means that the client has gone.
	if !strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		_, _ = w.Write(svg)
		return
	}
	header.Set("Content-Encoding", "gzip")
	zipped := gzip.NewWriter(w)
	_, _ = zipped.Write(svg)
	_ = zipped.Close()
}
