//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
)

// figure names one result of the peers' harness.
type figure struct {
	peer, measure, field string
	// rate is true if more is better.
	rate bool
}

var (
	memoryCPU   = figure{"boardgameio-memory", "load100", "serverCpuUsPerAction", false}
	filesCPU    = figure{"boardgameio-flatfile", "load100", "serverCpuUsPerAction", false}
	colyseusCPU = figure{"colyseus-immediate", "load100", "serverCpuUsPerAction", false}
	reducerRate = figure{"boardgameio-memory", "engine", "reducerActionsPerSec", true}
	residentMiB = figure{"boardgameio-memory", "memory", "rss1000TablesMiB", false}
	startUpTime = figure{"boardgameio-memory", "memory", "startupMs", false}
)

// beside takes b.Runs turns at measuring Vigil and then each peer, so that a slow spell of the machine falls on
// all of them. What it gives says how many times better a value is than the median of each figure.
func (b *bench) beside(figures []figure, measure func()) (against func(value float64) string) {
	if b.Peers == "" {
		figures = nil
	}
	values := make([][]float64, len(figures))
	for range b.Runs {
		measure()
		for i, f := range figures {
			command := exec.Command("node", "run.mjs", "--peer", f.peer, "--measure", f.measure, "--runs", "1")
			command.Dir = b.Peers
			var report struct {
				Results map[string]map[string]map[string]float64
			}
			check(json.Unmarshal(get(command.Output()), &report))
			values[i] = append(values[i], report.Results[f.peer][f.measure][f.field])
		}
	}
	return func(value float64) (text string) {
		for i, f := range figures {
			ratio := median(values[i]) / value
			if f.rate {
				ratio = 1 / ratio
			}
			text += fmt.Sprintf("\t%.2fx %s (%.0f)", ratio, f.peer, median(values[i]))
		}
		return text
	}
}

// contest is a row of the report, and how to measure it once.
type contest struct {
	what, format string
	measure      func() float64
}

// compare reports the median of each contest, beside one figure.
func (b *bench) compare(f figure, contests []contest) {
	values := make([][]float64, len(contests))
	against := b.beside([]figure{f}, func() {
		for i, c := range contests {
			values[i] = append(values[i], c.measure())
		}
	})
	for i, c := range contests {
		b.row(c.what, c.format+"%s", median(values[i]), against(median(values[i])))
	}
}
