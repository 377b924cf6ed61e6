package tunnel

import (
	"os/exec"
	"syscall"
)

// bind has a program end with this one, even if this one is killed.
func bind(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
