// Package session is a client's connection to the world server: the handshake, the character list, and
// handing a character and its messages to the workers. No rule runs on its goroutines.
package session

import (
	"context"
	"log/slog"
	"net"
	"sync"

	"realmsmith/content"
	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/metrics"
	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/store"
	"realmsmith/netcore/conn"
	"realmsmith/netcore/login"
	"realmsmith/netcore/msg"
)

// Presence keeps an account to one session among all gateways.
type Presence interface {
	// Arrive returns once any other session of the account has ended.
	Arrive(ctx context.Context, account uint32, session seam.SessionID) error
	Depart(account uint32, session seam.SessionID)
}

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
	// Presence is nil unless other processes may have sessions too.
	Presence Presence

	queue queue
	// byAccount holds the one *session of each account id.
	byAccount sync.Map
	// identities holds the saved.Identity of the characters in play, so that most name queries need no database.
	identities sync.Map
}

// Handle talks to one client until the connection or ctx ends, and returns when its character is saved.
// The workers must therefore run for longer than it does.
func (srv *Server) Handle(ctx context.Context, transport net.Conn) {
	id := srv.Bus.NewSession()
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
	s.alive, s.die = context.WithCancel(context.Background())
	defer context.AfterFunc(ctx, s.hangUp)()
	srv.Bus.Local.Attach(id, s)

	s.serve()

	s.hangUp()
	srv.queue.leave(s)
	s.leave()
	s.forgetCharacter()
	if srv.Presence != nil && s.account.ID != 0 {
		srv.Presence.Depart(s.account.ID, id)
	}
	srv.Bus.Local.Detach(id)
	srv.byAccount.CompareAndDelete(s.account.ID, s)
	close(s.ended)
	<-s.conn.Done()
}

// Count is how many accounts are logged in.
func (srv *Server) Count() (count int) {
	for range srv.byAccount.Range {
		count++
	}
	return count
}

// Announce sends a chat line to each of this server's sessions that is in a world.
func (srv *Server) Announce(text string) {
	for _, each := range srv.byAccount.Range {
		if s := each.(*session); s.in(inWorld) {
			s.send(&msg.ServerMessageChat{Type: msg.ChatTypeSystem, Text: text})
		}
	}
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
func (srv *Server) claim(s *session) error {
	for {
		other, taken := srv.byAccount.LoadOrStore(s.account.ID, s)
		if !taken {
			break
		}
		other.(*session).kick("the account has logged in again")
		<-other.(*session).ended
	}
	if srv.Presence == nil {
		return nil
	}
	return srv.Presence.Arrive(s.alive, s.account.ID, s.id)
}

func (srv *Server) identity(character uint32) (saved.Identity, error) {
	if who, ok := srv.identities.Load(character); ok {
		return who.(saved.Identity), nil
	}
	return srv.Store.Identity(character)
}
