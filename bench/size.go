//go:build linux

package main

import (
	"time"

	"github.com/chromedp/chromedp"

	"vigil/internal/games"
)

const transfers = `performance.getEntries().filter((e) => e.transferSize > 0).map((e) => ({script: e.name.endsWith(".js"), bytes: e.transferSize}))`

// size has a new Chromium load a table in play, and then load it again. It counts headers too.
func (b *bench) size() {
	s := b.serve(b.folder())
	defer s.stop()
	b.heading(comparison...)
	for _, g := range games.All {
		places := s.seat(g.ID)
		t := s.open(places, apiFace)
		for range 40 {
			t.step()
		}
		t.close()
		ctx, stop := newChromium(chromedp.WindowSize(1440, 900))
		check(chromedp.Do(ctx, chromedp.Navigate(s.url+"/healthz")))
		get(chromedp.Run(ctx, chromedp.Evaluate[string](`document.cookie = "vigil=`+places[1].Token+`"`)))
		for _, load := range []string{"first load", "reload"} {
			check(chromedp.Do(ctx, chromedp.Navigate(s.url+"/t/"+places[1].Table)))
			time.Sleep(time.Second)
			files := get(chromedp.Run(ctx, chromedp.Evaluate[[]struct {
				Script bool
				Bytes  float64
			}](transfers)))
			var all, script float64
			for _, file := range files {
				all += file.Bytes
				if file.Script {
					script += file.Bytes
				}
			}
			b.row(load+" of a table, "+g.Title, amount(all/1000, "KB")+", with "+amount(script/1000, "KB")+" of script")
		}
		stop()
	}
}
