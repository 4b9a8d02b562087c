package bot

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"realmsmith/netcore/conn"
	"realmsmith/netcore/msg"
)

// A bot that runs for long forgets its oldest unclaimed messages, and records only its first problems.
const (
	maxInbox    = 4096
	maxProblems = 100
)

// Why a wait can fail.
var (
	ErrTimeout      = errors.New("timed out")
	ErrDisconnected = errors.New("the connection has ended")
)

// Bot is one session on a world server. Its methods may be called from any goroutine.
type Bot struct {
	// Timeout bounds each wait for an answer. Set it before sharing the bot.
	Timeout time.Duration
	// QueuePlace is where a full realm put it on connecting, or 0.
	QueuePlace uint32

	transport net.Conn
	started   time.Time
	done      chan struct{}
	listener  atomic.Pointer[Listener]

	sending sync.Mutex
	out     *conn.Codec

	mu sync.Mutex
	// changed is closed and replaced after each message.
	changed  chan struct{}
	received uint64
	inbox    []letter
	problems []string
	objects  map[uint64]*Object
	self     uint64
	flags    msg.MovementFlags
}

// letter is a message that nobody has claimed, with its place among all that were received.
type letter struct {
	number  uint64
	message msg.Message
}

// Close drops the connection without logging out.
func (b *Bot) Close() {
	_ = b.transport.Close()
	<-b.done
}

// Done is closed when the connection has ended, on either side.
func (b *Bot) Done() <-chan struct{} { return b.done }

// Problems lists what the server did wrong: a message that cannot be decoded, or one that names an object
// before its creation or after its removal.
func (b *Bot) Problems() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.problems)
}

func (b *Bot) problem(format string, args ...any) {
	if len(b.problems) < maxProblems {
		b.problems = append(b.problems, fmt.Sprintf(format, args...))
	}
}

// Send writes messages in order.
func (b *Bot) Send(messages ...msg.Message) error {
	for _, m := range messages {
		if err := b.SendRaw(m.Opcode(), m.Append(nil)); err != nil {
			return err
		}
	}
	return nil
}

// SendRaw writes any body under any opcode.
func (b *Bot) SendRaw(op msg.Opcode, body []byte) error {
	b.sending.Lock()
	defer b.sending.Unlock()
	_ = b.transport.SetWriteDeadline(time.Now().Add(DefaultTimeout))
	_, err := b.transport.Write(b.out.AppendFromClient(nil, op, body))
	return err
}

func (b *Bot) readLoop(reader *bufio.Reader, in *conn.Codec) {
	defer close(b.done)
	for {
		op, body, err := in.ReadFromServer(reader)
		if listener := b.listener.Load(); listener != nil && err == nil {
			if (*listener)(op, body, reader.Buffered() > 0); !b.heeds(op) {
				continue
			}
		}
		b.mu.Lock()
		if err == nil {
			b.receive(op, body)
		} else if errors.Is(err, conn.ErrFrame) {
			b.problem("%v", err)
		}
		close(b.changed)
		b.changed = make(chan struct{})
		b.mu.Unlock()
		if err != nil {
			return
		}
	}
}

func (b *Bot) receive(op msg.Opcode, body []byte) {
	def := msg.FromServer(op)
	if def == nil {
		b.problem("%v is not a message of the server", op)
		return
	}
	m := def.New()
	if err := m.Decode(body); err != nil {
		b.problem("%v: %v", op, err)
		return
	}
	switch m := m.(type) {
	case *msg.ServerCompressedUpdateObject:
		b.receive(msg.SMSG_UPDATE_OBJECT, m.Body)
	case *msg.ServerCompressedMoves:
		for _, inner := range m.Messages {
			b.receive(msg.Opcode(inner.Opcode), inner.Body)
		}
	default:
		b.track(m, body)
		b.obey(m, body)
		b.received++
		b.inbox = append(b.inbox[max(0, len(b.inbox)+1-maxInbox):], letter{b.received, m})
	}
}
