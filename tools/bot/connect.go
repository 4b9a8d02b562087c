// Package bot is a game client for tests and load tests. It keeps track of what is in view, acknowledges
// the server's orders by itself, and records as a problem whatever could break the game's own client.
package bot

import (
	"bufio"
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"time"

	"realmsmith/netcore/conn"
	"realmsmith/netcore/login"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/srp"
)

// DefaultTimeout is how long a bot waits for an answer, unless its Timeout is changed.
const DefaultTimeout = 10 * time.Second

// ReadBuffer holds a tick of a large crowd, so that one read takes it.
const ReadBuffer = 8 << 10

// Ticket is what a login earns.
type Ticket struct {
	Account string
	Key     srp.SessionKey
	Realms  []login.Realm
}

// Refusal is a request that the server answered with a failure. Its Reason is one of msg's enums.
type Refusal struct { //nolint:errname // the noun already says that it is a failure
	Request msg.Opcode
	Reason  fmt.Stringer
}

func (r Refusal) Error() string { return fmt.Sprintf("%v was refused: %v", r.Request, r.Reason) }

// LogIn proves a password to the login server at address. When it says no, the error is a login.Refusal.
func LogIn(ctx context.Context, address, account, password string) (Ticket, error) {
	transport, err := dial(ctx, address)
	if err != nil {
		return Ticket{}, err
	}
	return LogInOver(transport, account, password)
}

// LogInOver is LogIn on a connection that is already open. It closes it.
func LogInOver(transport net.Conn, account, password string) (_ Ticket, err error) {
	defer transport.Close()
	client, ticket := login.NewClient(transport, account), Ticket{Account: srp.Normalize(account)}
	if ticket.Key, err = client.LogIn(password); err != nil {
		return Ticket{}, err
	}
	ticket.Realms, err = client.Realms()
	return ticket, err
}

// Connect opens a session on the world server at address, and returns at the character list. A bot never
// dials an address from the realm list unless it is passed here. Ctx bounds only the dialling.
func Connect(ctx context.Context, address string, ticket Ticket) (*Bot, error) {
	transport, err := dial(ctx, address)
	if err != nil {
		return nil, err
	}
	return ConnectOver(transport, ticket)
}

// ConnectOver is Connect on a connection that is already open, and that the bot then owns.
func ConnectOver(transport net.Conn, ticket Ticket) (*Bot, error) {
	b := &Bot{
		Timeout: DefaultTimeout, transport: transport, started: time.Now(), done: make(chan struct{}),
		out: new(conn.Codec), changed: make(chan struct{}), objects: map[uint64]*Object{},
	}
	reader := bufio.NewReaderSize(transport, ReadBuffer)
	if err := b.greet(reader, ticket); err != nil {
		_ = transport.Close()
		return nil, err
	}
	go b.readLoop(reader, conn.NewCodec(ticket.Key))
	answer, err := Expect[*msg.ServerAuthResponse](b, b.Timeout, nil)
	if err == nil && answer.Result == msg.WorldResultAuthWaitQueue {
		b.QueuePlace = answer.QueuePosition
	} else if err == nil && answer.Result != msg.WorldResultAuthOk {
		err = Refusal{msg.CMSG_AUTH_SESSION, answer.Result}
	}
	if err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

func dial(ctx context.Context, address string) (net.Conn, error) {
	transport, err := (&net.Dialer{Timeout: DefaultTimeout}).DialContext(ctx, "tcp", address)
	if err == nil {
		_ = transport.SetDeadline(time.Now().Add(DefaultTimeout))
	}
	return transport, err
}

// greet answers the server's challenge. Only a server that has found no session key stays in plain text,
// and it then has just one thing to say.
func (b *Bot) greet(reader *bufio.Reader, ticket Ticket) error {
	op, body, err := new(conn.Codec).ReadFromServer(reader)
	if err != nil {
		return err
	}
	var challenge msg.ServerAuthChallenge
	if op != challenge.Opcode() || challenge.Decode(body) != nil {
		return fmt.Errorf("the server began with %v, not a challenge", op)
	}
	hello := &msg.ClientAuthSession{Build: login.Build, Account: ticket.Account, Seed: rand.Uint32()}
	hello.Proof = srp.WorldProof(ticket.Account, hello.Seed, challenge.Seed, ticket.Key)
	if err := b.Send(hello); err != nil {
		return err
	}
	b.out = conn.NewCodec(ticket.Key)
	first, err := reader.Peek(msg.HeaderSize + 1)
	if err != nil {
		return err
	}
	if op, body, _, ok := msg.SplitFrame(first); ok && op == msg.SMSG_AUTH_RESPONSE && len(body) == 1 {
		return Refusal{msg.CMSG_AUTH_SESSION, msg.WorldResult(body[0])}
	}
	return b.transport.SetReadDeadline(time.Time{})
}
