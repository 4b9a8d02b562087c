package roster

import (
	"context"
	"errors"
	"time"
)

// transferTime allows for packs of the largest size.
const transferTime = time.Minute

// ErrOvertaken means that another node changed the packs first.
var ErrOvertaken = errors.New("another node changed the packs at the same time")

// Propose stores packs under their digest, for the other nodes to try.
func (r *Roster) Propose(digest string, packs []byte) error {
	ctx, cancel := context.WithTimeout(context.Background(), transferTime)
	defer cancel()
	_, err := r.general.Exec(ctx, "INSERT INTO editions VALUES ($1, $2, "+now+") ON CONFLICT (digest) DO UPDATE SET proposed = excluded.proposed", digest, packs)
	return err
}

// Packs returns what was proposed under a digest.
func (r *Roster) Packs(digest string) (packs []byte, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), transferTime)
	defer cancel()
	err = r.general.QueryRow(ctx, "SELECT packs FROM editions WHERE digest = $1", digest).Scan(&packs)
	return packs, err
}

// Enact puts proposed packs in force in place of others, and drops old proposals.
func (r *Roster) Enact(from, to string) error {
	done, err := r.general.exec(`WITH dropped AS (DELETE FROM editions WHERE digest NOT IN ($1, $2, (SELECT coalesce(edition, '') FROM cluster)) AND proposed < `+now+` - $3)
		UPDATE cluster SET edition = $2 WHERE coalesce(edition, $1) IN ($1, $2)`, from, to, 5*transferTime.Milliseconds())
	if err == nil && !done {
		return ErrOvertaken
	}
	return err
}
