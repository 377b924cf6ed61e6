package picture

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func fetchScene(t *testing.T, path, encoding string) *httptest.ResponseRecorder {
	t.Helper()
	mux := http.NewServeMux()
	mux.Handle(Pattern, Handler)
	r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil)
	r.Header.Set("Accept-Encoding", encoding)
	w := httptest.NewRecorder()
	mux.ServeHTTP(w, r)
	return w
}

func TestAPictureIsServedGzippedAndCachedForGood(t *testing.T) {
	s := Read("mill dusk")
	w := fetchScene(t, s.Path(), "gzip")
	for name, want := range map[string]string{
		"Content-Type": "image/svg+xml", "Content-Encoding": "gzip", "Cache-Control": "immutable",
		"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
	} {
		if got := w.Header().Get(name); !strings.Contains(got, want) {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	zipped, err := gzip.NewReader(w.Body)
	if err != nil {
		t.Fatal(err)
	}
	body, err := io.ReadAll(zipped)
	if err != nil || string(body) != drawScene(t, s) {
		t.Errorf("the body is not the picture (%v)", err)
	}
}

func TestAnOldAddressIsServedButNotKept(t *testing.T) {
	s := Read("mill dusk")
	w := fetchScene(t, "/pictures/old/"+s.File(), "")
	if w.Body.String() != drawScene(t, s) || w.Header().Get("Cache-Control") != "no-cache" {
		t.Errorf("got %d with %v", w.Code, w.Header())
	}
}

func TestAnUnknownPictureIsNotFound(t *testing.T) {
	if w := fetchScene(t, "/pictures/"+Version+"/mill.svg", "gzip"); w.Code != http.StatusNotFound {
		t.Errorf("got %d", w.Code)
	}
}
