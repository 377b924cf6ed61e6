package ui

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/a-h/templ"
)

func refused[P comparable]() (panicked bool) {
	defer func() { panicked = recover() != nil }()
	Part(func(P) templ.Component { return templ.NopComponent })
	return false
}

func TestPropsCannotReferToAnything(t *testing.T) {
	if !refused[*int]() || !refused[struct{ a any }]() || !refused[struct{ a [2]struct{ b *int } }]() || !refused[chan int]() {
		t.Error("props with a reference were accepted")
	}
	if refused[struct{ a [2]string }]() {
		t.Error("plain props were refused")
	}
}

func TestAPartIsRenderedOncePerTableUntilTheCacheIsFull(t *testing.T) {
	renders := 0
	line := Part(func(n int) templ.Component {
		renders++
		return templ.Raw(strings.Repeat(" ", 1000) + strconv.Itoa(n))
	})
	show := func(cache *Cache, n int) {
		if err := line(n).Render(WithCanvas(t.Context(), Canvas{Cache: cache}), io.Discard); err != nil {
			t.Fatal(err)
		}
	}
	one, other := new(Cache), new(Cache)
	for _, cache := range []*Cache{one, one, other, nil, nil} {
		show(cache, 0)
	}
	if renders != 4 {
		t.Errorf("%d renders, want one for each table and each use without a cache", renders)
	}
	for n := range cacheLimit / 1000 {
		show(one, n)
	}
	renders = 0
	show(one, 0)
	if renders != 1 || len(one.lasting.html) > cacheLimit {
		t.Errorf("the cache holds %d bytes, and its oldest part was rendered %d times", len(one.lasting.html), renders)
	}
}

func TestAPartCannotHoldASheet(t *testing.T) {
	holder := Part(func(id string) templ.Component { return Popup(id, "", "") })
	if err := holder("more").Render(WithRoot(t.Context(), ""), io.Discard); !errors.Is(err, errPopupInPart) {
		t.Errorf("got %v", err)
	}
}
