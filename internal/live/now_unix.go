//go:build unix

package live

import (
	"net"
	"syscall"
)

// writeNow writes as much as the system will take without waiting, and says how much that was. With TLS it is nothing,
// since a record cannot be left half written. A failure is left for the next write to find.
func writeNow(conn net.Conn, data []byte) (written int) {
	plain, ok := conn.(*net.TCPConn)
	if !ok {
		return 0
	}
	if raw, err := plain.SyscallConn(); err == nil {
		_ = raw.Write(func(fd uintptr) bool {
			written, _ = syscall.Write(int(fd), data)
			return true
		})
	}
	return max(0, written)
}
