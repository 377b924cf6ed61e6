//go:build linux

// Command bench times Vigil's real binary on loopback and, if asked, its peers in the same run. It needs
// Linux. docs/performance.md has the method.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"text/tabwriter"

	"github.com/alecthomas/kong"
)

// bench is one run.
type bench struct {
	Parts    []string `arg:"" optional:"" enum:"json,html,rules,memory,start,size,long,pace" default:"json,html,rules,memory,start,size,long" help:"What to time: json, html, rules, memory, start, size, long or pace. All but pace by default."`
	Peers    string   `placeholder:"DIR" help:"The harness for boardgame.io and Colyseus, after npm ci."`
	Runs     int      `default:"3" help:"Report the median of this many runs: 1, 3 or 5."`
	Postgres string   `placeholder:"URL" help:"Use this PostgreSQL, which should be empty, in place of SQLite."`
	Profile  string   `placeholder:"DIR" help:"Save the server's profiles under each load here."`

	scratch, binary string
	out             *tabwriter.Writer
}

func main() {
	b := &bench{out: tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)}
	kong.Parse(b, kong.Description("Time Vigil, from the root of its repository."))
	b.scratch = get(os.MkdirTemp("", "vigil-bench-"))
	defer os.RemoveAll(b.scratch) //nolint:errcheck // It is a temporary folder.
	b.binary = filepath.Join(b.scratch, "vigil")
	build := exec.Command("go", "build", "-o", b.binary, "./cmd/vigil")
	build.Stderr = os.Stderr
	check(build.Run())
	parts := map[string]func(){
		"json": func() { b.busy(apiFace) }, "html": func() { b.busy(pageFace) }, "rules": b.rules,
		"memory": b.memory, "start": b.start, "size": b.size, "long": b.long, "pace": b.pace,
	}
	for _, part := range b.Parts {
		parts[part]()
		check(b.out.Flush())
		fmt.Println()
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

func (b *bench) row(what, format string, args ...any) {
	fmt.Fprintf(b.out, what+"\t"+format+"\n", args...)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func repeat(times int, measure func() float64) float64 {
	values := make([]float64, times)
	for i := range values {
		values[i] = measure()
	}
	return median(values)
}
