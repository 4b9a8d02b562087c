package roster

import "realmsmith/engine/internal/seam"

// Attend makes a session its account's, unless one of another node is. It returns the one that then is.
func (r *Roster) Attend(account uint32, session seam.SessionID) (holder seam.SessionID, err error) {
	err = r.general.scan(`INSERT INTO presence VALUES ($1, $2, $3)
		ON CONFLICT (account) DO UPDATE SET session = CASE WHEN presence.node = $3 THEN $2 ELSE presence.session END RETURNING session`,
		[]any{account, uint64(session), session.Node()}, &holder)
	return holder, err
}

// SessionOf returns an account's session, or 0.
func (r *Roster) SessionOf(account uint32) (session seam.SessionID, err error) {
	err = r.general.scan("SELECT session FROM presence WHERE account = $1", []any{account}, &session)
	return session, err
}

// Depart frees an account, if the session has it.
func (r *Roster) Depart(account uint32, session seam.SessionID) error {
	_, err := r.general.exec("DELETE FROM presence WHERE account = $1 AND session = $2", account, uint64(session))
	return err
}
