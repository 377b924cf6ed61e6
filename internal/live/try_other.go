//go:build !unix

package live

import "net"

// tryWriter leaves everything to the write that waits, where there is no other kind.
func tryWriter(net.Conn) func([]byte) int { return func([]byte) int { return 0 } }
