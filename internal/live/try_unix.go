//go:build unix

package live

import (
	"net"
	"syscall"
)

// fileOf gives a connection's descriptor, which is good until the connection is closed.
func fileOf(conn net.Conn) (file uintptr, err error) {
	raw, err := conn.(syscall.Conn).SyscallConn()
	if err == nil {
		err = raw.Control(func(fd uintptr) { file = fd })
	}
	return file, err
}

// tryWrite writes what the system will take at once.
func tryWrite(file uintptr, data []byte) int {
	written, _ := syscall.Write(int(file), data) // The write that waits will meet any error again.
	return max(0, written)
}
