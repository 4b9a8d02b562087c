package roster

import (
	"math"
	"slices"
	"time"

	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/seam"
)

// State is how far a node is through its life.
type State string

// A draining node is given work only if no other can take it.
const (
	Starting State = "starting"
	Running  State = "running"
	Draining State = "draining"
	Stopping State = "stopping"
)

// Report is what a node says of itself.
type Report struct {
	Name, Version string
	// Process names its connections to the database.
	Process string
	Roles   config.Roles
	Lease   time.Duration
	// Seam is the version of its messages, or 0 if it has no NATS to send them over.
	Seam int
	// Import and Edition are the digests of its content.
	Import, Edition string

	// Maps are those that it prefers.
	Maps    []uint32
	Workers int
	// Address is where a gateway takes clients, and MaxPlayers how many.
	Address    string
	MaxPlayers int

	State State
	// CutOff is set while it cannot reach NATS.
	CutOff            bool
	Sessions, Players int
}

// Node is one run of one process.
type Node struct {
	ID uint32
	Report
	// Renewed changes with each renewal of its lease, and Silent is the time since.
	Renewed int64
	Silent  time.Duration
}

// Responsive is false well before the lease runs out, so that nothing new is given to a node that may be dead.
func (n Node) Responsive() bool { return n.Silent < n.Lease/2 }

// RealmLane stands for the realm's rules. No world has its number.
var RealmLane = seam.Lane{Number: math.MaxUint32}

// Post is a node's right to run a lane. A later one has a higher Serial.
type Post struct {
	Serial uint64
	Lane   seam.Lane
	Node   uint32
}

// View is the roster at one moment.
type View struct {
	// Cluster tells this database's nodes from others on the same NATS.
	Cluster, RealmName string
	// Edition is the digest of the packs in force, once a node has loaded any.
	Edition    string
	HasEdition bool
	Nodes      []Node
	Posts      []Post
}

const viewQuery = `SELECT id, realm_name, coalesce(edition, ''), edition IS NOT NULL,
	(SELECT json_agg(report::jsonb || jsonb_build_object('ID', id, 'Renewed', renewed, 'Silent', (` + now + ` - renewed) * 1000000) ORDER BY id) FROM nodes),
	(SELECT json_agg(json_build_object('Serial', serial, 'Node', node, 'Lane', json_build_object('Map', map, 'Number', lane)) ORDER BY map) FROM posts)
	FROM cluster`

func (v *View) fields() []any {
	return []any{&v.Cluster, &v.RealmName, &v.Edition, &v.HasEdition, &v.Nodes, &v.Posts}
}

// Look reads the roster.
func (r *Roster) Look() (view View, err error) {
	err = r.leases.scan(viewQuery, nil, view.fields()...)
	return view, err
}

// Node returns the node with an id, or nil.
func (v *View) Node(id uint32) *Node {
	if index := slices.IndexFunc(v.Nodes, func(n Node) bool { return n.ID == id }); index >= 0 {
		return &v.Nodes[index]
	}
	return nil
}

// Post returns the post of a lane, which is zero if nobody holds it.
func (v *View) Post(lane seam.Lane) Post {
	if index := slices.IndexFunc(v.Posts, func(p Post) bool { return p.Lane == lane }); index >= 0 {
		return v.Posts[index]
	}
	return Post{}
}

// PostsOf returns those that a node holds.
func (v *View) PostsOf(node uint32) []Post {
	return slices.DeleteFunc(slices.Clone(v.Posts), func(p Post) bool { return p.Node != node })
}

// Able returns the nodes that can be given new work of a role.
func (v *View) Able(role config.Roles) []Node {
	in := func(state State) []Node {
		return slices.DeleteFunc(slices.Clone(v.Nodes), func(n Node) bool {
			return !n.Roles.Has(role) || n.State != state || n.CutOff || !n.Responsive()
		})
	}
	if running := in(Running); len(running) > 0 {
		return running
	}
	return in(Draining)
}
