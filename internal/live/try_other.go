//go:build !unix

package live

import "net"

func fileOf(net.Conn) (uintptr, error) { return 0, nil }

// tryWrite leaves everything to the write that waits, where there is no other kind.
func tryWrite(uintptr, []byte) int { return 0 }
