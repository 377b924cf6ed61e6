package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"vigil/internal/server/servertest"
)

// A double click starts the program with no arguments and no terminal.
func TestADoubleClickOpensTheBrowserAndASecondFindsTheFirst(t *testing.T) {
	t.Parallel()
	bin := t.TempDir()
	log := filepath.Join(bin, "opened")
	must(t, os.WriteFile(filepath.Join(bin, "xdg-open"), []byte("#!/bin/sh\necho \"$1\" >>"+log+"\n"), 0o700))
	click := func(addr string, env ...string) *exec.Cmd {
		command := exec.Command(binary)
		command.Env = append([]string{"PATH=" + bin, "DISPLAY=:0", "VIGIL_ADDR=" + addr, "VIGIL_DATA=" + t.TempDir()}, env...)
		return command
	}
	start := func(env ...string) string {
		addr := freeAddr(t)
		p := &process{command: click(addr, env...)}
		must(t, p.command.Start())
		t.Cleanup(p.kill)
		answers(t, "http://"+addr+"/healthz")
		return addr
	}
	opened := func() []string {
		text, _ := os.ReadFile(log)
		return strings.Fields(string(text))
	}
	for _, quiet := range []string{"VIGIL_NO_OPEN=true", "SSH_CONNECTION=elsewhere", "DISPLAY="} {
		start(quiet)
	}
	addr := start()
	servertest.Eventually(t, "the browser opens", func() bool { return len(opened()) > 0 })
	said, err := click(addr).Output()
	must(t, err)
	if want := "http://" + addr + "/"; strings.Join(opened(), " ") != want+" "+want || !bytes.Contains(said, []byte("running already")) {
		t.Errorf("it opened %q, and said %q", opened(), said)
	}
}
