//go:build linux

// Command bench times Vigil's real binary on loopback and, if asked, its peers in the same run. It needs
// Linux. docs/performance.md has the method.
package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/alecthomas/kong"
)

// bench is one run.
type bench struct {
	Parts    []string `arg:"" optional:"" enum:"json,html,rules,memory,start,size,long,packs,answers,feel,pace" help:"What to time: json, html, rules, memory, start, size, long, packs, answers, feel or pace. All but pace by default."`
	Peers    bool     `help:"Also measure boardgame.io and Colyseus, by turns. This installs them in bench/peers, with npm."`
	Beside   string   `type:"existingfile" placeholder:"BINARY" help:"Also measure this other build of Vigil, by turns, in json, html, rules, memory and start."`
	Runs     int      `default:"3" enum:"1,3,5" help:"Report the median of this many runs: 1, 3 or 5."`
	Postgres string   `placeholder:"URL" help:"Use this PostgreSQL, which should be empty, in place of SQLite."`
	Profile  string   `placeholder:"DIR" help:"Save the server's profiles under each load here."`

	scratch, binary string
	// columns are those of the table being printed. besides are the rows that compare the two builds.
	columns []string
	besides [][]string
}

func main() {
	b := &bench{}
	kong.Parse(b, kong.Description("Time Vigil, from the root of its repository."))
	if len(b.Parts) == 0 {
		b.Parts = []string{"json", "html", "rules", "memory", "start", "size", "long", "packs", "answers", "feel"}
	}
	b.scratch = get(os.MkdirTemp("", "vigil-bench-"))
	defer os.RemoveAll(b.scratch) //nolint:errcheck // It is a temporary folder.
	b.binary = filepath.Join(b.scratch, "vigil")
	build := exec.Command("go", "build", "-o", b.binary, "./cmd/vigil")
	build.Stderr = os.Stderr
	check(build.Run())
	if b.Profile != "" {
		check(os.MkdirAll(b.Profile, 0o750))
	}
	if b.Peers {
		installPeers()
	}
	parts := map[string]func(){
		"json": func() { b.busy(apiFace) }, "html": func() { b.busy(pageFace) }, "rules": b.rules,
		"memory": b.memory, "start": b.start, "size": b.size, "long": b.long, "packs": b.packs, "answers": b.answers, "feel": b.feel, "pace": b.pace,
	}
	for _, part := range b.Parts {
		parts[part]()
	}
	for _, cells := range b.besides {
		b.heading("measure", "this build", "the other", "this build's cost, where the other's is 1", "lowest to highest")
		b.row(cells...)
	}
}

// check ends the run at any failure, since a figure from a broken run means nothing.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func get[T any](value T, err error) T {
	check(err)
	return value
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func repeat(times int, measure func() float64) float64 {
	values := make([]float64, times)
	for i := range values {
		values[i] = measure()
	}
	return median(values)
}
