//go:build !linux

package tunnel

import "os/exec"

// bind does nothing here. A program outlives a Vigil that is killed, and leads to a port that is closed.
func bind(*exec.Cmd) {}
