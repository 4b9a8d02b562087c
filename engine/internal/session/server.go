// Package session is a client's connection to the world server: the handshake, the character list, and
// handing a character and its messages to the workers. No rule runs on its goroutines.
package session

import (
	"context"
	"log/slog"
	"net"
	"sync"
	"sync/atomic"

	"realmsmith/content"
	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/metrics"
	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/store"
	"realmsmith/netcore/conn"
	"realmsmith/netcore/login"
)

// Server runs sessions. Its exported fields are set before the first Handle.
type Server struct {
	Store *store.Store
	Login *login.Server
	Bus   *seam.Bus
	// Catalog returns the current content.
	Catalog func() *content.Catalog
	Log     *slog.Logger
	// PacketLog may be nil.
	PacketLog *PacketLog
	Metrics   *metrics.Metrics
	// Queue sizes each connection's send queue.
	Queue conn.Options
	// Nagle lets the system hold small writes back.
	Nagle bool
	// MaxPlayers is how many sessions are let in before the rest must wait, or 0 for all.
	MaxPlayers int
	Limits     config.Limits

	lastID atomic.Uint64
	queue  queue
	// byAccount holds the one *session of each account id.
	byAccount sync.Map
	// identities holds the saved.Identity of the characters in play, so that most name queries need no database.
	identities sync.Map
}

// Handle talks to one client until the connection or ctx ends, and returns when its character is saved.
// The workers must therefore run for longer than it does.
func (srv *Server) Handle(ctx context.Context, transport net.Conn) {
	id := seam.SessionID(srv.lastID.Add(1))
	srv.Metrics.Sessions.Inc()
	defer srv.Metrics.Sessions.Dec()
	if tcp, ok := transport.(*net.TCPConn); ok && srv.Nagle {
		_ = tcp.SetNoDelay(false) // fails only on a connection that has ended
	}
	options := srv.Queue
	options.Tap, options.Traffic = srv.PacketLog.tap(id), &srv.Metrics.Traffic
	s := &session{
		server: srv, id: id, transport: transport, state: connected,
		conn:    conn.New(transport, options),
		created: make(chan *saved.Character, 1), saved: make(chan struct{}), ended: make(chan struct{}),
	}
	defer context.AfterFunc(ctx, s.hangUp)()
	srv.Bus.Attach(id, s)

	s.serve()

	s.hangUp()
	srv.queue.leave(s)
	s.leave()
	s.forgetCharacter()
	srv.Bus.Detach(id)
	srv.byAccount.CompareAndDelete(s.account.ID, s)
	close(s.ended)
	<-s.conn.Done()
}

// Empty reports whether nobody is logged in.
func (srv *Server) Empty() bool {
	for range srv.byAccount.Range {
		return false
	}
	return true
}

// Kick ends an account's session and reports whether it had one.
func (srv *Server) Kick(account uint32, reason string) bool {
	s, ok := srv.byAccount.Load(account)
	if ok {
		s.(*session).kick(reason)
	}
	return ok
}

// claim makes s the account's session, once any other has ended and its character is saved.
func (srv *Server) claim(s *session) {
	for {
		other, taken := srv.byAccount.LoadOrStore(s.account.ID, s)
		if !taken {
			return
		}
		other.(*session).kick("the account has logged in again")
		<-other.(*session).ended
	}
}

func (srv *Server) identity(character uint32) (saved.Identity, error) {
	if who, ok := srv.identities.Load(character); ok {
		return who.(saved.Identity), nil
	}
	return srv.Store.Identity(character)
}
