//go:build unix

package live

import (
	"net"
	"syscall"
)

// tryWriter gives a function that writes what the system will take at once. It must be called by one goroutine at a time.
func tryWriter(conn net.Conn) func([]byte) int {
	raw, err := conn.(syscall.Conn).SyscallConn()
	var data []byte
	var written int
	write := func(fd uintptr) bool {
		written, _ = syscall.Write(int(fd), data) // The write that waits will meet any error again.
		return true
	}
	return func(some []byte) int {
		if data, written = some, 0; err == nil {
			_ = raw.Write(write)
		}
		data = nil
		return max(0, written)
	}
}
