// Package assets serves the stylesheet, script, fonts and pictures. Their address holds a hash of them
// all, so browsers can keep them for ever.
package assets

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:generate go tool esbuild table=static/js/main.js site=static/js/site.js --bundle --minify --log-level=warning --outdir=static/built
//go:generate go tool esbuild workshop=static/js/workshop/main.js --bundle --minify --format=esm --external:./static/vendor/codemirror.js --log-level=warning --outdir=static/built

//go:embed static/built static/css static/fonts static/img static/vendor
var static embed.FS

// Worker is the service worker's script, which needs ASSETS to be declared before it.
//
//go:embed static/worker/sw.js
var Worker string

var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
	".png": "image/png", ".jpg": "image/jpeg", ".woff2": "font/woff2", ".LICENSE": "text/plain; charset=utf-8",
}

// sheets names the stylesheet that each folder makes.
var sheets = map[string]string{"static/css": "vigil.css", "static/css/workshop": "workshop.css", "static/css/offline": "offline.css"}

type file struct {
	plain  []byte
	zipped func() []byte
}

type bundle struct {
	version string
	files   map[string]*file
}

// compileHint has Chromium compile a whole script as it loads, and not at the first tap.
const compileHint = "//# allFunctionsCalledOnLoad\n"

// load joins the files in css/ into vigil.css, in the order of their names, and puts Idiomorph before the
// table's script. Each folder in css/ makes a sheet of its own.
var load = sync.OnceValue(func() bundle {
	files, sum := map[string]*file{"vigil.css": {}, "workshop.css": {}, "offline.css": {}}, sha256.New()
	err := fs.WalkDir(static, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := static.ReadFile(name)
		sum.Write(data)
		if path.Ext(name) == ".css" {
			sheet := files[sheets[path.Dir(name)]]
			sheet.plain = append(sheet.plain, data...)
		} else {
			files[strings.TrimPrefix(name, "static/")] = &file{plain: data}
		}
		return err
	})
	if err != nil {
		panic(err) // The files are in the binary.
	}
	files["built/table.js"].plain = slices.Concat([]byte(compileHint), files["vendor/idiomorph.min.js"].plain, []byte(";"), files["built/table.js"].plain)
	for _, f := range files {
		f.zipped = sync.OnceValue(func() []byte { return zip(f.plain) })
	}
	return bundle{hex.EncodeToString(sum.Sum(nil)[:5]), files}
})

func zip(data []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // Neither the level nor the buffer can fail.
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}

// Pattern is the route that Serve answers.
const Pattern = "GET /assets/{version}/{name...}"

// Path is the address of a file, below the server's root.
func Path(name string) string { return "/assets/" + load().version + "/" + name }

// Serve answers a request for a file.
func Serve(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	f := load().files[name]
	if f == nil {
		http.NotFound(w, r)
		return
	}
	header, data := w.Header(), f.plain
	header.Set("Content-Type", contentTypes[path.Ext(name)])
	header.Set("Vary", "Accept-Encoding")
	if r.PathValue("version") == load().version {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if !slices.Contains([]string{".woff2", ".png", ".jpg"}, path.Ext(name)) && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		data = f.zipped()
	}
	header.Set("Content-Length", strconv.Itoa(len(data)))
	_, _ = w.Write(data) // A failure means that the client has gone.
}
