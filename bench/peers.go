//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strconv"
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

// against says how many times better a value is than each of some figures. Each measure is run once.
func (b *bench) against(value float64, figures ...figure) (text string) {
	if b.Peers == "" {
		return ""
	}
	for _, f := range figures {
		if b.peers[f.peer+f.measure] == nil {
			command := exec.Command("node", "run.mjs", "--peer", f.peer, "--measure", f.measure, "--runs", strconv.Itoa(b.Runs))
			command.Dir = b.Peers
			var report struct {
				Results map[string]map[string]map[string]float64
			}
			check(json.Unmarshal(get(command.Output()), &report))
			b.peers[f.peer+f.measure] = report.Results[f.peer][f.measure]
		}
		theirs := b.peers[f.peer+f.measure][f.field]
		ratio := theirs / value
		if f.rate {
			ratio = 1 / ratio
		}
		text += fmt.Sprintf("\t%.2fx %s (%.0f)", ratio, f.peer, theirs)
	}
	return text
}
