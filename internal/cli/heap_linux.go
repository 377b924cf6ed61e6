package cli

import (
	"runtime/debug"

	"golang.org/x/sys/unix"
)

// preferHugePages asks for huge pages under the start of the heap, which saves a busy server a twentieth of its
// time. Go never asks, and forgets advice about addresses that it has not used yet. So they are allocated, left
// untouched, and freed. That is done in pieces because Go would clear the whole of one that it had partly used.
func preferHugePages() {
	const size, piece = 256 << 20, 8 << 20
	// Where the system will not promise twice as much, it is better spent on tables.
	trial, err := unix.Mmap(-1, 0, 2*size, unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS)
	if err != nil || unix.Munmap(trial) != nil {
		return
	}
	defer debug.FreeOSMemory()
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	for range size / piece {
		if unix.Madvise(make([]byte, piece), unix.MADV_HUGEPAGE) != nil {
			return
		}
	}
}
