// Package login is the login server, which checks passwords and lists the realms, and its client.
package login

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"io"
	"log/slog"
	"net"
	"time"

	"realmsmith/netcore/gate"
	"realmsmith/netcore/login/internal/packet"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/srp"
)

// Build is the one build of the client that is let in: version 1.12.1.
const Build = 5875

// maxRequest is far more than any packet of a real client.
const maxRequest = 1 << 10

// Standing says whether an account may play.
type Standing uint8

// The standings. Suspended is a ban that will end.
const (
	Good Standing = iota
	Suspended
	Banned
)

// Account is what logging in needs to know of an account.
type Account struct {
	ID       uint32
	Secret   srp.Secret
	Standing Standing
}

// Accounts is where the server finds accounts. It is called from many goroutines, and may block.
type Accounts interface {
	// Find takes a name as srp.Normalize leaves it. It returns nil if there is no such account.
	Find(name string) (*Account, error)
}

// Options configure a Server.
type Options struct {
	Accounts Accounts
	// Realms makes the list. It is called from many goroutines, and may block.
	Realms func(Visitor) []Realm
	// Tickets may be nil, to keep them in memory.
	Tickets Tickets
	Log     *slog.Logger
	// HandshakeTimeout bounds the time from connecting to a proof; 15 seconds by default.
	HandshakeTimeout time.Duration
	// KeyLife is how long a session key lasts; a day by default.
	KeyLife time.Duration
	// Failures may be nil, for no limit.
	Failures *gate.Failures
	// Pepper is a lasting secret. The salts of accounts that do not exist are made from it, so that they look real.
	Pepper []byte
}

// Server logs clients in, and checks that they hold their keys when they come to a world.
type Server struct{ options Options }

// NewServer fills in the defaults.
func NewServer(options Options) *Server {
	options.HandshakeTimeout = cmp.Or(options.HandshakeTimeout, 15*time.Second)
	options.KeyLife = cmp.Or(options.KeyLife, 24*time.Hour)
	options.Failures = cmp.Or(options.Failures, new(gate.Failures))
	options.Tickets = cmp.Or[Tickets](options.Tickets, new(ticketsInMemory))
	return &Server{options}
}

// Handle talks to one client until it leaves, fails or ctx ends. It fits conn.Serve.
func (s *Server) Handle(ctx context.Context, transport net.Conn) {
	defer context.AfterFunc(ctx, func() { _ = transport.Close() })()
	v := &visit{server: s, transport: transport, stream: packet.NewStream(transport, maxRequest)}
	err := v.run()
	log := s.options.Log.With("account", v.name, "from", transport.RemoteAddr())
	if refusal, ok := errors.AsType[Refusal](err); ok {
		log.Info("login refused", "reason", refusal.Result)
	} else if !errors.Is(err, io.EOF) {
		log.Debug("login connection ended", "error", err)
	}
}

// Admit checks the CMSG_AUTH_SESSION that answered the world server's seed. The account is nil unless the
// result is AuthOk. The key is nil unless the client has proved that it holds it; the result should then
// be sent enciphered, even if it is a refusal.
func (s *Server) Admit(hello *msg.ClientAuthSession, seed uint32) (*Account, *srp.SessionKey, msg.WorldResult) {
	if hello.Build != Build {
		return nil, nil, msg.WorldResultAuthVersionMismatch
	}
	account, err := s.find(srp.Normalize(hello.Account))
	if err != nil {
		return nil, nil, msg.WorldResultAuthSystemError
	}
	key, ok := s.sessionKey(account)
	switch {
	case !ok || !srp.Equal(hello.Proof, srp.WorldProof(hello.Account, hello.Seed, seed, key)):
		return nil, nil, msg.WorldResultAuthFailed
	case account.Standing == Banned:
		return nil, &key, msg.WorldResultAuthBanned
	case account.Standing == Suspended:
		return nil, &key, msg.WorldResultAuthSuspended
	}
	return account, &key, msg.WorldResultAuthOk
}

func (s *Server) find(name string) (*Account, error) {
	account, err := s.options.Accounts.Find(name)
	if err != nil {
		s.options.Log.Error("cannot look up an account", "account", name, "error", err)
	}
	return cmp.Or(account, s.decoy(name)), err
}

// decoy stands in for an account that does not exist. Nobody knows its password.
func (s *Server) decoy(name string) *Account {
	derive := func(purpose string) srp.Key {
		mac := hmac.New(sha256.New, s.options.Pepper)
		mac.Write([]byte(purpose + name))
		return srp.Key(mac.Sum(nil))
	}
	return &Account{Secret: srp.Secret{Salt: derive("salt "), Verifier: derive("verifier ")}}
}
