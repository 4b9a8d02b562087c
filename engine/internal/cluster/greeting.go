package cluster

import (
	"context"
	"encoding/binary"
	"fmt"
	"slices"

	"realmsmith/engine/internal/store/roster"
)

// greet refuses a node that has a NATS other than its peers'. It would look healthy, and hold maps that nobody can reach.
func (n *Node) greet(ctx context.Context) error {
	if n.nats == nil {
		return nil
	}
	// No stream has a chunk 0, so it is acknowledged and nothing more.
	hello := make([]byte, headerBytes)
	binary.BigEndian.PutUint32(hello, n.id)
	waiting, cancel := context.WithTimeout(ctx, n.report().Lease)
	defer cancel()
	var peers []roster.Node
	late := poll(waiting, func() bool {
		peers = slices.DeleteFunc(slices.Clone(n.View().Nodes), func(other roster.Node) bool {
			// Of two that start at once, the later greets the earlier.
			return other.ID >= n.id || other.CutOff || !other.Responsive()
		})
		return len(peers) == 0 || slices.ContainsFunc(peers, func(other roster.Node) bool { return n.offer(other.ID, hello) })
	})
	if late == nil || ctx.Err() != nil {
		return late
	}
	return fmt.Errorf("the node %s does not answer over NATS; all nodes need the same NATS and account, and the use of the subjects realmsmith.> and _INBOX.>", peers[0].Name)
}
