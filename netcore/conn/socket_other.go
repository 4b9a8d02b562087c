//go:build !unix

package conn

import "net"

// Here every write waits, on a goroutine of its own.
type socket struct{}

func socketOf(net.Conn) *socket  { return nil }
func (*socket) write([]byte) int { return 0 }
