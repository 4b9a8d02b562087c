package session

import (
	"errors"
	"fmt"
	"time"

	"realmsmith/engine/internal/store"
	"realmsmith/netcore/login"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/srp"
)

// authenticate gives a connection one try.
func (s *session) authenticate(body []byte) error {
	var hello msg.ClientAuthSession
	result := msg.WorldResultAuthFailed
	if hello.Decode(body) == nil {
		result = s.admit(&hello)
	}
	if result != msg.WorldResultAuthOk {
		s.send(&msg.ServerAuthResponse{Result: result})
		return fmt.Errorf("refused with %v", result)
	}
	s.log().Info("connected")
	s.send(judgeAddons(hello.Addons))
	s.server.queue.join(s)
	return nil
}

func (s *session) admit(hello *msg.ClientAuthSession) msg.WorldResult {
	proved, key, result := s.server.Login.Admit(hello, s.seed)
	if key != nil {
		s.conn.Encrypt(*key)
	}
	if result != msg.WorldResultAuthOk {
		return result
	}
	s.logger.Store(s.log().With("account", srp.Normalize(hello.Account)))
	s.account.ID = proved.ID
	if err := s.server.claim(s); err != nil {
		s.log().Error("cannot claim an account", "error", err)
		return msg.WorldResultAuthSystemError
	}

	// A ban or a new password since the proof found no session to end, so look again.
	account, err := s.server.Store.Account(hello.Account)
	if err == nil {
		s.tutorials, err = s.server.Store.Tutorials(account.ID)
	}
	if err != nil {
		s.log().Error("cannot load an account", "error", err)
		return msg.WorldResultAuthSystemError
	}
	if *forLogin(account) != *proved {
		return msg.WorldResultAuthFailed
	}
	s.account = account
	return msg.WorldResultAuthOk
}

// Accounts is the store as the login server sees it.
type Accounts struct {
	Store *store.Store
}

// Find implements login.Accounts.
func (a Accounts) Find(name string) (*login.Account, error) {
	account, err := a.Store.Account(name)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return forLogin(account), nil
}

func forLogin(account store.Account) *login.Account {
	standing := login.Suspended
	if !account.Ban.InForce(time.Now()) {
		standing = login.Good
	} else if account.Ban.Until.IsZero() {
		standing = login.Banned
	}
	return &login.Account{ID: account.ID, Secret: srp.Secret(account.Secret), Standing: standing}
}
