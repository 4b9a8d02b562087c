//go:build !linux

package hugepages

import "context"

// Keep has nothing to do on this system.
func Keep(context.Context) error { return nil }
