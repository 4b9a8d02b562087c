package session

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/store"
	"realmsmith/netcore/conn"
	"realmsmith/netcore/msg"
)

const (
	// burstSeconds is how many seconds' worth of messages may come at once, as after a loading screen or a stall.
	burstSeconds = 5
	// lingerTime is how long a client that is being disconnected gets to take its last messages.
	lingerTime = time.Second
)

// session is one connection. Its goroutine reads the client's messages and may wait for the store;
// workers reach it only through Send and Notify, which never wait.
type session struct {
	server    *Server
	id        seam.SessionID
	transport net.Conn
	conn      *conn.Conn
	logger    atomic.Pointer[slog.Logger]

	// alive ends with the connection, and with it all waiting for other nodes.
	alive    context.Context
	die      context.CancelFunc
	recovery sync.WaitGroup

	created chan *saved.Character
	// saved closes when the worker has let go of a leaving session's character, and ended when all is over.
	saved, ended chan struct{}

	// These belong to the session's goroutine.
	seed      uint32
	account   store.Account
	tutorials [8]uint32
	// character is the id of the one being played, or played last.
	character uint32

	mu    sync.Mutex
	state state
	// visit is the character's latest stay on a worker.
	visit *visit
	// traveller is the character while it is between two maps.
	traveller *saved.Character
}

// log gains the account's name once that is known.
func (s *session) log() *slog.Logger { return s.logger.Load() }

// serve returns when the connection is of no more use. A panic goes no further.
func (s *session) serve() {
	s.logger.Store(s.server.Log.With("session", s.id, "from", s.transport.RemoteAddr()))
	defer func() {
		if cause := recover(); cause != nil {
			s.log().Error("a fault in the server ended a session", "panic", cause, "stack", string(debug.Stack()))
		}
	}()
	switch err := s.converse(); {
	case s.in(connected):
		s.log().Debug("a connection ended in its handshake", "reason", err)
	case errors.Is(err, io.EOF) || errors.Is(err, net.ErrClosed):
		s.log().Info("disconnected")
	default:
		s.log().Info("disconnected", "reason", err)
	}
}

func (s *session) converse() error {
	s.seed = rand.Uint32() // the runtime's generator is ChaCha8, seeded by the system
	s.send(&msg.ServerAuthChallenge{Seed: s.seed})
	limits := s.server.Limits
	pace := rate.NewLimiter(rate.Limit(limits.MessagesPerSecond), limits.MessagesPerSecond*burstSeconds)
	for handshakeEnd := time.Now().Add(limits.Handshake); ; {
		timeout := limits.Idle
		if s.in(connected) {
			timeout = time.Until(handshakeEnd)
		}
		op, body, err := s.conn.Read(timeout)
		if err != nil {
			return err
		}
		if !pace.Allow() {
			return errFlood
		}
		if err := s.route(op, body); err != nil {
			return err
		}
	}
}

func (s *session) send(messages ...msg.Message) {
	var frames []byte
	for _, message := range messages {
		frames = msg.AppendFrame(frames, message)
	}
	s.conn.Send(frames)
}

func (s *session) kick(reason string) {
	s.log().Info("ending a session", "reason", reason)
	s.hangUp()
}

// hangUp ends the connection, and with it serve. Any goroutine may call it.
func (s *session) hangUp() {
	s.die()
	s.conn.Close()
	time.AfterFunc(lingerTime, func() { _ = s.transport.Close() })
}
