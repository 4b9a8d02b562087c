package roster

import (
	"crypto/rand"
	"encoding/json"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"realmsmith/engine/internal/seam"
)

// ErrExpelled means that the other nodes have given this one up.
var ErrExpelled = errors.New("the other nodes have given this one up, as its lease ran out")

// Join adds a node if admit, which sees the roster while nobody else can join, has no objection.
func (r *Roster) Join(report Report, realmName string, admit func(View) error) (id uint32, err error) {
	ctx, cancel := bounded()
	defer cancel()
	err = pgx.BeginFunc(ctx, r.leases, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, `INSERT INTO cluster VALUES (1, $1, $2, NULL)
			ON CONFLICT (singleton) DO UPDATE SET realm_name = CASE WHEN $3 THEN $2 ELSE cluster.realm_name END`,
			rand.Text(), realmName, report.Roles.NeedContent())
		if err != nil {
			return err
		}
		var view View
		if err := tx.QueryRow(ctx, viewQuery).Scan(view.fields()...); err != nil {
			return err
		}
		if err := admit(view); err != nil {
			return err
		}
		return tx.QueryRow(ctx, "INSERT INTO nodes (report, renewed) VALUES ($1, "+now+") RETURNING id", report.text()).Scan(&id)
	})
	return id, err
}

func (r Report) text() string {
	text, _ := json.Marshal(r) // it holds nothing that can fail
	return string(text)
}

// Renew extends a node's lease, even one that has run out, unless somebody has acted on that.
func (r *Roster) Renew(node uint32, report Report) error {
	found, err := r.leases.exec("UPDATE nodes SET report = $2, renewed = "+now+" WHERE id = $1", node, report.text())
	if err == nil && !found {
		return ErrExpelled
	}
	return err
}

// Expel removes a node that has not renewed its lease since it was seen. A frozen one may be in the middle of a
// transaction, whose locks must go first: at once if this user may end it, and else when the server does.
func (r *Roster) Expel(node Node) (expelled bool, err error) {
	_, err = r.leases.exec("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1", node.Process)
	const notPermitted = "42501"
	if refusal, _ := errors.AsType[*pgconn.PgError](err); err != nil && (refusal == nil || refusal.Code != notPermitted) {
		return false, err
	}
	return r.leases.exec("DELETE FROM nodes WHERE id = $1 AND renewed = $2", node.ID, node.Renewed)
}

// Leave removes a node at its own wish.
func (r *Roster) Leave(node uint32) error {
	_, err := r.leases.exec("DELETE FROM nodes WHERE id = $1", node)
	return err
}

// Appoint gives a lane to a node, unless another has it or the node is gone.
func (r *Roster) Appoint(node uint32, lane seam.Lane) error {
	_, err := r.leases.exec("INSERT INTO posts (map, lane, node) SELECT $2, $3, id FROM nodes WHERE id = $1 FOR KEY SHARE ON CONFLICT DO NOTHING",
		node, lane.Map, lane.Number)
	return err
}

// Resign frees a post.
func (r *Roster) Resign(post Post) error {
	_, err := r.leases.exec("DELETE FROM posts WHERE serial = $1", post.Serial)
	return err
}
