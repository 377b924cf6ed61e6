//go:build !unix

package live

import "net"

// writeNow writes nothing, since these systems have no write that is sure not to wait.
func writeNow(net.Conn, []byte) int { return 0 }
