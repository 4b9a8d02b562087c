package login

import (
	"sync"
	"time"

	"realmsmith/netcore/srp"
)

// Ticket is a session key, good for as long as the password that earned it.
type Ticket struct {
	Key      srp.SessionKey
	Verifier srp.Key
	Issued   time.Time
}

// Tickets keeps each account's latest. It is called from many goroutines, and may block.
type Tickets interface {
	Keep(account uint32, ticket Ticket) error
	// Latest is the zero Ticket for an account that has none.
	Latest(account uint32) (Ticket, error)
}

type ticketsInMemory struct{ byAccount sync.Map }

func (t *ticketsInMemory) Keep(account uint32, ticket Ticket) error {
	t.byAccount.Store(account, ticket)
	return nil
}

func (t *ticketsInMemory) Latest(account uint32) (Ticket, error) {
	kept, _ := t.byAccount.Load(account)
	ticket, _ := kept.(Ticket)
	return ticket, nil
}

func (s *Server) remember(account *Account, key srp.SessionKey) error {
	err := s.options.Tickets.Keep(account.ID, Ticket{key, account.Secret.Verifier, time.Now()})
	if err != nil {
		s.options.Log.Error("cannot keep a session key", "error", err)
	}
	return err
}

func (s *Server) sessionKey(account *Account) (srp.SessionKey, bool) {
	t, err := s.options.Tickets.Latest(account.ID)
	if err != nil {
		s.options.Log.Error("cannot look up a session key", "error", err)
	}
	return t.Key, err == nil && t.Verifier == account.Secret.Verifier && time.Since(t.Issued) < s.options.KeyLife
}
