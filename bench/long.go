//go:build linux

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

const api = "/api/v1/tables/{id}"

// campaign plays Last Breath by the book, with no goal and on advice, and gives its archive once that has some
// events. A kind GM keeps everyone going.
func (s *server) campaign(events int) []byte {
	places := s.seat("last-breath")
	s.fetch(places[0], "POST", api+"/moves", []byte(`{"type":"goal","kind":"none"}`))
	for n, due := 0, 0; ; n++ {
		p := places[n%len(places)]
		move := gjson.GetBytes(s.fetch(p, "GET", api+"/suggestion", nil), "move")
		if move.Get("type").Str == "stop" {
			move = gjson.GetBytes(s.fetch(p, "GET", api+"/view", nil), "moves.0.move")
		}
		if move.IsObject() {
			view := gjson.ParseBytes(s.fetch(p, "POST", api+"/moves", []byte(move.Raw)))
			if view.Get("over").Bool() {
				panic("a campaign ended: " + view.Get("ending").Raw)
			}
			for _, c := range view.Get("characters").Array() {
				if fight, pain := c.Get("fight").Int(), c.Get("pain").Int(); fight < 4 || pain > 3 {
					for what, value := range map[string]int{"fight": 6, "pain": 1} {
						s.fetch(places[0], "POST", api+"/moves", fmt.Appendf(nil, `{"type":"correct","target":%s,"what":%q,"value":%d}`, c.Get("id").Raw, what, value))
					}
				}
			}
		}
		if n == due {
			archive := s.fetch(places[0], "GET", api+"/archive", nil)
			short := events - bytes.Count(archive, []byte(`"data":`))
			due += 10 + short/2
			if short <= 0 {
				return archive
			}
		}
	}
}

// resume imports an archive, and gives each of its seats a token.
func (s *server) resume(archive []byte) (places [5]place) {
	check(json.Unmarshal(s.fetch(place{}, "POST", "/api/v1/archives", archive), &places[0]))
	for i := 1; i < len(places); i++ {
		check(json.Unmarshal(s.fetch(places[0], "POST", api+"/links", fmt.Appendf(nil, `{"seat":%d}`, i+1)), &places[i]))
	}
	return places
}

// timing is one feature at one length of table.
type timing struct {
	what string
	ms   float64
}

// long times each feature on a short table and on one of ten times a long campaign.
func (b *bench) long() {
	short, long := b.features(200), b.features(20_000)
	b.heading("measure", "200 events", "20,000 events")
	for i, t := range short {
		b.row(t.what, millis(t.ms), millis(long[i].ms))
	}
	b.others()
}

func (b *bench) features(events int) (timings []timing) {
	data := b.folder()
	s := b.serve(data)
	// How much there is to show varies with the moment, so costs are averaged over several campaigns.
	var archive []byte
	var copies [11][5]place
	for i := range copies {
		archive = s.campaign(events)
		copies[i] = s.resume(archive)
	}
	cost := func(what string, times int, do func(i int)) {
		before := s.cpu()
		for i := range times * len(copies) {
			do(i % len(copies))
		}
		timings = append(timings, timing{"CPU for " + what, ms(s.cpu()-before) / float64(times*len(copies))})
	}
	wait := func(what string, do func(gm place)) {
		waits := make([]float64, len(copies))
		for i, places := range copies {
			waits[i] = timeOf(func() { do(places[0]) })
		}
		timings = append(timings, timing{what, median(waits)})
	}
	fetch := func(what, path string) { wait(what, func(gm place) { s.fetch(gm, "GET", path, nil) }) }
	move := func(gm place, kind string) { s.fetch(gm, "POST", api+"/moves", []byte(`{"type":"`+kind+`"}`)) }

	s.stop()
	s = b.serve(data)
	defer s.stop()
	fetch("opening a table that is not in memory", "/t/{id}")
	cost("a page load", 250, func(i int) { s.fetch(copies[i][1], "GET", "/t/{id}", nil) })
	cost("a reconnect", 100, func(i int) {
		conn := s.dial(context.Background(), copies[i][1], pageFace.path)
		_, _, err := conn.Read(context.Background())
		check(err)
		check(conn.CloseNow())
	})
	var tables [len(copies)]*table
	for i, places := range copies {
		tables[i] = s.open(places, pageFace)
		defer tables[i].close()
	}
	cost("a move, with five pages open", 50, func(i int) { tables[i].step() })
	fetch("a page of the log", api+"/log?after=20")
	wait("a take-back", func(gm place) { move(gm, "undo") })
	wait("a pause and a strike", func(gm place) { move(gm, "pause"); move(gm, "strike") })
	fetch("the chronicle", api+"/chronicle")
	fetch("export", api+"/archive")
	wait("import", func(place) { s.fetch(place{}, "POST", "/api/v1/archives", archive) })
	file := filepath.Join(data, "archive.json")
	check(os.WriteFile(file, archive, 0o600))
	wait("`vigil verify`", func(place) { b.run("", "verify", file) })
	wait("`vigil play`, to show the table and quit", func(gm place) {
		link := s.url + "/join/" + gm.Invite
		check(os.WriteFile(filepath.Join(data, "terminal-seats.json"), get(json.Marshal(map[string]place{link: gm})), 0o600))
		b.run("quit\n", "play", link, "--data", data)
	})
	return timings
}

func timeOf(do func()) float64 {
	began := time.Now()
	do()
	return ms(time.Since(began))
}

func (b *bench) run(input string, args ...string) {
	command := exec.Command(b.binary, args...)
	command.Stdin, command.Stderr = strings.NewReader(input), os.Stderr
	check(command.Run())
}

// others are the features that do not grow with a table.
func (b *bench) others() {
	s := b.serve(b.folder())
	defer s.stop()
	report := func(what string, do func()) { b.row(what, millis(repeat(5, func() float64 { return timeOf(do) }))) }
	report("`vigil pack check`, the largest pack", func() { b.run("", "pack", "check", "internal/games/finaldestination/bot/pack") })
	report("`vigil odds`, 60 dice and 12 obstacles", func() { b.run("", "odds", "search", "60", "1,2,3,4,5,6,1,2,3,4,5,6") })
	report("the odds page", func() { s.fetch(place{}, "GET", "/odds", nil) })
}
