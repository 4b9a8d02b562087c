package session

import (
	"context"
	"log/slog"
	"net"
	"reflect"
	"sync"
	"testing"
	"time"

	"realmsmith/content"
	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/metrics"
	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/store"
	"realmsmith/netcore/conn"
	"realmsmith/netcore/login"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/srp"
	"realmsmith/tools/bot"
)

const password = "SECRET"

// rig is the login and world servers on loopback. The test itself plays the two workers and the realm,
// and so decides in which order things happen.
type rig struct {
	*Server
	t            *testing.T
	login, world string
	stop         context.CancelFunc
	backlog      map[*seam.Mailbox][]seam.Letter
}

func newRig(t *testing.T, adjust ...func(*Server)) *rig {
	db, err := store.OpenInMemory()
	r := &rig{t: t, backlog: map[*seam.Mailbox][]seam.Letter{}}
	r.check(err)
	catalog, err := content.Build(content.NewBase(content.Rows{content.KindItem: {
		25: &content.Item{ID: 25, Name: "Stick", Display: 1542, InventoryType: 21},
	}}), nil, db)
	r.check(err)
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	r.Server = &Server{
		Store: db, Bus: seam.NewBus(2), Log: log, Metrics: metrics.New(), Limits: config.Default().Limits, Catalog: func() *content.Catalog { return catalog },
		Login: login.NewServer(login.Options{Accounts: Accounts{db}, Realms: func(login.Visitor) []login.Realm { return nil }, Log: log}),
	}
	for _, change := range adjust {
		change(r.Server)
	}
	for _, name := range []string{"ANNA", "BERT"} {
		_, err := db.CreateAccount(name, store.Secret(srp.NewSecret(name, password)), saved.GameMaster)
		r.check(err)
	}

	var ctx context.Context
	var serving sync.WaitGroup
	ctx, r.stop = context.WithCancel(t.Context())
	serve := func(handle func(context.Context, net.Conn)) string {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		r.check(err)
		serving.Go(func() { conn.Serve(ctx, listener, 10, handle) })
		return listener.Addr().String()
	}
	r.login, r.world = serve(r.Login.Handle), serve(r.Handle)
	t.Cleanup(func() {
		r.stop()
		r.releaseEveryone(&serving)
		r.check(db.Close())
	})
	return r
}

// releaseEveryone answers for the workers until all sessions are over.
func (r *rig) releaseEveryone(serving *sync.WaitGroup) {
	over := make(chan struct{})
	go func() { serving.Wait(); close(over) }()
	for {
		for _, worker := range r.Bus.Local.Workers {
			for _, letter := range r.unread(worker) {
				if leave, ok := letter.Message.(seam.Leave); ok {
					r.Bus.Client(leave.Session).Notify(seam.Left{})
				}
			}
			r.backlog[worker] = nil
		}
		select {
		case <-over:
			return
		case <-time.After(time.Millisecond):
		}
	}
}

func (r *rig) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) equal(got, want any) {
	r.t.Helper()
	if !reflect.DeepEqual(got, want) {
		r.t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

func (r *rig) ticket(account string) bot.Ticket {
	ticket, err := bot.LogIn(r.t.Context(), r.login, account, password)
	r.check(err)
	return ticket
}

func (r *rig) connect(account string) *bot.Bot {
	b, err := bot.Connect(r.t.Context(), r.world, r.ticket(account))
	r.check(err)
	r.t.Cleanup(b.Close)
	return b
}

// character stores a character on map 0 and returns its guid.
func (r *rig) character(account, name string, items ...saved.Item) uint64 {
	owner, err := r.Store.Account(account)
	r.check(err)
	c := &saved.Character{ID: r.Store.NewCharacterID(), Account: owner.ID, Name: name, Race: 3, Class: 4, Inventory: saved.Inventory{Items: items}}
	r.check(r.Store.CreateCharacter(c))
	return uint64(c.ID)
}

// play takes a character into the world, and returns the worker's order and its end of the session.
func (r *rig) play(b *bot.Bot, guid uint64) (seam.Enter, seam.Client) {
	r.check(b.Send(&msg.ClientPlayerLogin{GUID: guid}))
	order := receive[seam.Enter](r, r.Bus.Local.WorkerOf(0))
	client := r.Bus.Client(order.Session)
	client.Send(msg.AppendFrame(nil, &msg.ServerLoginVerifyWorld{}))
	return order, client
}

// settle returns when the session has handled all that the bot has sent.
func (r *rig) settle(b *bot.Bot) {
	r.t.Helper()
	r.equal(ask[*msg.ServerPong](r, b, &msg.ClientPing{Sequence: 77}).Sequence, uint32(77))
}

func (r *rig) disconnected(b *bot.Bot) {
	r.t.Helper()
	select {
	case <-b.Done():
	case <-time.After(bot.DefaultTimeout):
		r.t.Fatal("the connection is still up")
	}
}

func (r *rig) unread(mailbox *seam.Mailbox) []seam.Letter {
	for _, letter := range mailbox.Drain() {
		letter.Packet.Body = append([]byte(nil), letter.Packet.Body...)
		r.backlog[mailbox] = append(r.backlog[mailbox], letter)
	}
	return r.backlog[mailbox]
}

// receive takes the next letter of a mailbox, which must be a T.
func receive[T any](r *rig, mailbox *seam.Mailbox) T {
	r.t.Helper()
	for deadline := time.Now().Add(bot.DefaultTimeout); len(r.unread(mailbox)) == 0; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			r.t.Fatalf("no %T came", *new(T))
		}
	}
	letter := r.backlog[mailbox][0]
	r.backlog[mailbox] = r.backlog[mailbox][1:]
	if letter.Message == nil {
		letter.Message = letter.Packet
	}
	message, ok := letter.Message.(T)
	if !ok {
		r.t.Fatalf("got %#v, want a %T", letter.Message, message)
	}
	return message
}

func ask[M msg.Message](r *rig, b *bot.Bot, request msg.Message) M {
	r.t.Helper()
	answer, err := bot.Ask[M](b, request, nil)
	r.check(err)
	return answer
}

func expect[M msg.Message](r *rig, b *bot.Bot) M {
	r.t.Helper()
	message, err := bot.Expect[M](b, b.Timeout, nil)
	r.check(err)
	return message
}

func unanswered[M msg.Message](r *rig, b *bot.Bot) {
	r.t.Helper()
	r.settle(b)
	if message, err := bot.Expect[M](b, 0, nil); err == nil {
		r.t.Fatalf("got %T %+v", message, message)
	}
}
