//go:build linux

package main

import (
	"encoding/json"
	"os"
	"os/exec"
)

// figure names one result of the peers' harness.
type figure struct{ name, peer, measure, field string }

var (
	memoryCPU   = figure{"boardgame.io in memory", "boardgameio-memory", "load100", "serverCpuUsPerAction"}
	filesCPU    = figure{"boardgame.io with files", "boardgameio-flatfile", "load100", "serverCpuUsPerAction"}
	colyseusCPU = figure{"Colyseus", "colyseus-immediate", "load100", "serverCpuUsPerAction"}
	reducerRate = figure{"boardgame.io", "boardgameio-memory", "engine", "reducerActionsPerSec"}
	residentMiB = figure{"boardgame.io", "boardgameio-memory", "memory", "rss1000TablesMiB"}
	startUpTime = figure{"boardgame.io", "boardgameio-memory", "memory", "startupMs"}
)

// inPeers runs a command in the harness's folder, and gives what it prints.
func inPeers(name string, args ...string) []byte {
	command := exec.Command(name, args...)
	command.Dir, command.Stderr = "bench/peers", os.Stderr
	return get(command.Output())
}

// installPeers fetches whichever of the locked packages are missing.
func installPeers() { inPeers("npm", "install", "--no-save") }

func (f figure) take() float64 {
	var report struct {
		Results map[string]map[string]map[string]float64
	}
	check(json.Unmarshal(inPeers("node", "run.mjs", "--peer", f.peer, "--measure", f.measure), &report))
	return report.Results[f.peer][f.measure][f.field]
}
