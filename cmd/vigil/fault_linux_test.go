package main

import (
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

func TestPlayResumesWhenTheDiskHasRoomAgain(t *testing.T) {
	t.Parallel()
	p := serve(t)
	room := func(bytes uint64) func() {
		return func() {
			must(t, unix.Prlimit(p.command.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil))
		}
	}
	refusedUnseen(t, p, room(1), room(unix.RLIM_INFINITY))
}

func TestSIGTERMDrainsAndExitsCleanly(t *testing.T) {
	t.Parallel()
	p := serve(t)
	load := startLoad(t, 8, p.Server)
	for range 3 {
		socket := load.matches[0].seats[0].Socket("")
		load.during(20, func() { must(t, p.command.Process.Signal(syscall.SIGTERM)) })
		must(t, p.command.Wait())
		socket.Closed()
		p.start()
	}
	load.finish(p.Server)
}
