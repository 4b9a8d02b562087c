package console

import (
	"slices"

	"realmsmith/engine/internal/store/roster"
)

// listNodes is empty for a realm on SQLite.
func (c *Console) listNodes(*call) (any, error) {
	nodes := []object{}
	if c.Node == nil {
		return nodes, nil
	}
	view := c.Node.View()
	for _, node := range view.Nodes {
		maps, state := []uint32{}, string(node.State)
		for _, post := range view.PostsOf(node.ID) {
			if post.Lane != roster.RealmLane {
				maps = append(maps, post.Lane.Map)
			}
		}
		if !node.Responsive() {
			state = "silent"
		} else if node.CutOff {
			state = "cut off"
		}
		nodes = append(nodes, object{
			"id": node.ID, "name": node.Name, "self": node.ID == c.Node.ID(), "version": node.Version, "roles": node.Roles.Names(), "state": state,
			"maps": slices.Compact(maps), "runsRealm": view.Post(roster.RealmLane).Node == node.ID, "address": node.Address,
			"sessions": node.Sessions, "players": node.Players, "packsCurrent": !node.Roles.NeedContent() || node.Edition == view.Edition,
		})
	}
	return nodes, nil
}

// countPlayers counts those on every node.
func (c *Console) countPlayers() int {
	players := c.Metrics.Players()
	if c.Node != nil {
		for _, node := range c.Node.View().Nodes {
			if node.ID != c.Node.ID() {
				players += node.Players
			}
		}
	}
	return players
}
