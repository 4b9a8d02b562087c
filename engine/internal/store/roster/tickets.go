package roster

import (
	"crypto/rand"
	"time"

	"realmsmith/netcore/login"
	"realmsmith/netcore/srp"
)

const replaceTicket = " ON CONFLICT (account) DO UPDATE SET (key, verifier, issued) = (excluded.key, excluded.verifier, excluded.issued)"

// Keep implements login.Tickets.
func (r *Roster) Keep(account uint32, t login.Ticket) error {
	_, err := r.general.exec("INSERT INTO tickets VALUES ($1, $2, $3, $4)"+replaceTicket, account, t.Key[:], t.Verifier[:], t.Issued.UnixMilli())
	return err
}

// Latest implements login.Tickets.
func (r *Roster) Latest(account uint32) (t login.Ticket, err error) {
	var key, verifier []byte
	var issued int64
	err = r.general.scan("SELECT key, verifier, issued FROM tickets WHERE account = $1", []any{account}, &key, &verifier, &issued)
	copy(t.Key[:], key)
	copy(t.Verifier[:], verifier)
	t.Issued = time.UnixMilli(issued)
	return t, err
}

// Introduce lets in somebody who has logged in to another realm's login server, as a guest: an account of the same
// name with a salt of zeros, which no password fits. An account that this realm made for itself may be somebody
// else's, so it is left alone and welcome is false.
func (r *Roster) Introduce(visitor login.Visitor) (characters int, welcome bool, err error) {
	var noSalt, verifier srp.Key
	_, _ = rand.Read(verifier[:]) // documented never to fail
	// Only a conflict would do too, but each uses up an id.
	_, err = r.general.exec(`INSERT INTO accounts (name, salt, verifier, access) SELECT $1, $2, $3, 0
		WHERE NOT EXISTS (SELECT FROM accounts WHERE name = $1) ON CONFLICT DO NOTHING`, visitor.Name, noSalt[:], verifier[:])
	if err != nil {
		return 0, false, err
	}
	err = r.general.scan("INSERT INTO tickets SELECT id, $3, verifier, $4 FROM accounts WHERE name = $1 AND salt = $2"+replaceTicket+
		" RETURNING true, (SELECT count(*) FROM characters WHERE characters.account = tickets.account)",
		[]any{visitor.Name, noSalt[:], visitor.Key[:], time.Now().UnixMilli()}, &welcome, &characters)
	return characters, welcome, err
}
