package bot_test

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"realmsmith/netcore/conn"
	"realmsmith/netcore/login"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/srp"
	"realmsmith/netcore/update"
	"realmsmith/tools/bot"
)

const (
	anna, wolf = 7, 0xf130000000000009
	patience   = 10 * time.Second
)

type oneAccount login.Account

func (a *oneAccount) Find(string) (*login.Account, error) { return (*login.Account)(a), nil }

// stage is a world server that a test speaks for.
type stage struct {
	*testing.T
	*conn.Conn
	bot *bot.Bot
}

func serve(t *testing.T, handle func(context.Context, net.Conn)) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	var running sync.WaitGroup
	running.Go(func() { conn.Serve(t.Context(), listener, 4, handle) })
	t.Cleanup(running.Wait)
	return listener.Addr().String()
}

// listen starts both servers and logs in. Each session that is let in is sent on the channel.
func listen(t *testing.T) (bot.Ticket, chan *conn.Conn) {
	var gate *login.Server
	sessions, ready := make(chan *conn.Conn, 1), make(chan struct{})
	world := serve(t, func(ctx context.Context, transport net.Conn) {
		<-ready
		c, hello := conn.New(transport, conn.Options{}), new(msg.ClientAuthSession)
		c.SendMessage(&msg.ServerAuthChallenge{Seed: 5})
		_, body, _ := c.Read(patience)
		_ = hello.Decode(body)
		_, key, result := gate.Admit(hello, 5)
		if key != nil {
			c.Encrypt(*key)
			sessions <- c
		}
		c.SendMessage(&msg.ServerAuthResponse{Result: result})
		<-ctx.Done()
		c.Close()
	})
	accounts := &oneAccount{Secret: srp.NewSecret("anna", "secret")}
	gate = login.NewServer(login.Options{Accounts: accounts, Realms: func(login.Visitor) []login.Realm { return []login.Realm{{Address: world}} }, Log: slog.New(slog.DiscardHandler)})
	close(ready)
	ticket, err := bot.LogIn(t.Context(), serve(t, gate.Handle), "Anna", "Secret")
	if err != nil {
		t.Fatal(err)
	}
	return ticket, sessions
}

// enter returns with the character in the world at the origin, and a wolf ten yards away.
func enter(t *testing.T) stage {
	ticket, sessions := listen(t)
	b, err := bot.Connect(t.Context(), ticket.Realms[0].Address, ticket)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	s := stage{t, <-sessions, b}
	entered := async(func() error { _, err := b.Enter(anna); return err })
	s.take(new(msg.ClientPlayerLogin))
	s.SendMessage(&msg.ServerLoginVerifyWorld{})
	var batch update.Batch
	batch.Add(create(update.Unit, wolf, 0, msg.Vector{X: 10}))
	batch.Add(create(update.Player, anna, msg.UpdateFlagsSelf, msg.Vector{}))
	s.Send(batch.Flush(nil, update.NewCompressor()))
	s.take(new(msg.ClientSetActiveMover))
	s.must(<-entered)
	return s
}

func create(kind update.Kind, guid uint64, flags msg.UpdateFlags, position msg.Vector) []byte {
	values := update.NewValues(kind, guid)
	for slot := range uint16(48) {
		values.Set(update.UnitAuras+slot, 133) // enough to be compressed
	}
	values.Set(update.UnitHealth, 40)
	movement := &msg.MovementBlock{Flags: flags | msg.UpdateFlagsLiving, Info: msg.MovementInfo{Position: position}, Speeds: msg.Speeds{Run: 7}}
	return values.AppendCreate(nil, update.Public, movement, false, nil)
}

func async(action func() error) chan error {
	result := make(chan error, 1)
	go func() { result <- action() }()
	return result
}

func (s stage) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s stage) take(m msg.Message) {
	s.Helper()
	op, body, err := s.Read(patience)
	if err != nil || op != m.Opcode() {
		s.Fatalf("expected %v, got %v, %v", m.Opcode(), op, err)
	}
	s.must(m.Decode(body))
}

// tell returns once the bot has taken the messages in.
func (s stage) tell(messages ...msg.Message) {
	s.Helper()
	for _, m := range append(messages, new(msg.ServerPong)) {
		s.SendMessage(m)
	}
	_, err := bot.Expect[*msg.ServerPong](s.bot, patience, nil)
	s.must(err)
}

func TestAWrongSessionKeyIsARefusal(t *testing.T) {
	ticket, _ := listen(t)
	ticket.Key[0]++
	_, err := bot.Connect(t.Context(), ticket.Realms[0].Address, ticket)
	if want := (bot.Refusal{Request: msg.CMSG_AUTH_SESSION, Reason: msg.WorldResultAuthFailed}); !errors.Is(err, want) {
		t.Fatalf("got %v", err)
	}
}

func TestObjectsAreTracked(t *testing.T) {
	s := enter(t)
	if units := s.bot.Objects(update.Unit); len(units) != 1 || units[0].Fields.Get(update.UnitHealth) != 40 || units[0].Position.X != 10 {
		t.Fatalf("got %+v", units)
	}
	hurt := msg.UpdateBlock{GUID: wolf, Mask: []uint32{1 << update.UnitHealth}, Values: []uint32{25}}
	s.tell(&msg.ServerUpdateObject{Blocks: []msg.UpdateBlock{hurt}},
		&msg.ServerMonsterMove{GUID: wolf, Spline: msg.Spline{Destination: msg.Vector{Y: 3}}})
	if o := s.bot.Object(wolf); o.Fields.Get(update.UnitHealth) != 25 || o.Position != (msg.Vector{Y: 3}) {
		t.Errorf("after a spline: %+v", o)
	}
	s.tell(&msg.ServerMoveSetRunSpeed{GUID: wolf, Info: msg.MovementInfo{Position: msg.Vector{Z: 4}}})
	if o := s.bot.Object(wolf); o.Position != (msg.Vector{Z: 4}) {
		t.Errorf("after a relayed move: %+v", o.Position)
	}
	s.tell(&msg.ServerDestroyObject{GUID: wolf})
	if s.bot.Object(wolf) != nil || s.bot.Problems() != nil {
		t.Errorf("the wolf is still there, or there are problems: %v", s.bot.Problems())
	}
}

func TestProblemsAreRecorded(t *testing.T) {
	blocks := func(block msg.UpdateBlock) msg.Message {
		return &msg.ServerUpdateObject{Blocks: []msg.UpdateBlock{block}}
	}
	for want, messages := range map[string][]msg.Message{
		"SMSG_EMOTE names 0x63":      {&msg.ServerEmote{GUID: 99}},
		"SMSG_ATTACKSTART names 0xf": {&msg.ServerDestroyObject{GUID: wolf}, &msg.ServerAttackStart{Attacker: anna, Victim: wolf}},
		"a values block names":       {blocks(msg.UpdateBlock{GUID: 99})},
		"an out-of-range block":      {blocks(msg.UpdateBlock{Type: msg.UpdateTypeOutOfRange, GUIDs: []uint64{99}})},
		"has no slot 191":            {blocks(msg.UpdateBlock{GUID: wolf, Mask: []uint32{5: 1 << 31}, Values: []uint32{1}})},
		"ends too soon":              {blocks(msg.UpdateBlock{GUID: wolf, Mask: []uint32{1}})},
		"zero offset":                {&msg.ServerMonsterMove{GUID: wolf, Spline: msg.Spline{Offsets: []uint32{0}}}},
		"not a message of":           {new(msg.ClientPing)},
	} {
		s := enter(t)
		s.tell(messages...)
		if got := s.bot.Problems(); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOrdersAreAcknowledged(t *testing.T) {
	s := enter(t)
	there := msg.Vector{X: 50}
	s.tell(&msg.ServerMoveTeleportAck{GUID: anna, Counter: 1, Info: msg.MovementInfo{Position: there}},
		&msg.ServerForceRunSpeedChange{GUID: anna, Counter: 2, Speed: 14},
		&msg.ServerOrderWaterWalk{GUID: anna, Counter: 3}, &msg.ServerForceMoveRoot{GUID: anna, Counter: 4})
	var (
		teleport msg.ClientMoveTeleportAck
		speed    msg.ClientForceRunSpeedChangeAck
		water    msg.ClientMoveWaterWalkAck
		root     msg.ClientForceMoveRootAck
	)
	for _, ack := range []msg.Message{&teleport, &speed, &water, &root} {
		s.take(ack)
	}
	if teleport.Counter != 1 || speed.Speed != 14 || speed.Info.Position != there || !water.On || root.Info.Flags&msg.MovementFlagsRoot == 0 {
		t.Errorf("got %+v %+v %+v %+v", teleport, speed, water, root)
	}
	if err := s.bot.WalkTo(msg.Vector{}, 0); !errors.Is(err, bot.ErrCannotMove) {
		t.Errorf("walking while rooted: %v", err)
	}
	s.tell(&msg.ServerNewWorld{Map: 1})
	if s.take(new(msg.ClientMoveWorldportAck)); s.bot.Self() != nil {
		t.Error("the old map is still in view")
	}
}

func TestWalkingStartsAndStopsShortOfTheGoal(t *testing.T) {
	s := enter(t)
	s.must(s.bot.WalkTo(msg.Vector{Y: 3}, 2))
	var stop msg.ClientMoveStop
	s.take(new(msg.ClientMoveStartForward))
	if s.take(&stop); bot.Distance(stop.Position, msg.Vector{Y: 1}) > 0.02 || stop.Flags != 0 {
		t.Errorf("stopped with %+v", stop)
	}
}

func TestCastIgnoresEarlierResultsAndReportsAFailure(t *testing.T) {
	s := enter(t)
	s.tell(&msg.ServerCastResult{Spell: 133})
	cast := async(func() error { return s.bot.Cast(133, wolf) })
	var request msg.ClientCastSpell
	s.take(&request)
	s.tell(&msg.ServerCastResult{Spell: 133, Status: msg.CastStatusFailure, Reason: msg.CastFailureOutOfRange})
	if err := <-cast; request.Targets.Unit != wolf || err == nil || !strings.HasSuffix(err.Error(), "OutOfRange") {
		t.Errorf("sent %+v, got %v", request, err)
	}
}

func TestLootTakesEverything(t *testing.T) {
	s := enter(t)
	looted := async(func() error { _, err := s.bot.Loot(wolf); return err })
	s.take(new(msg.ClientLoot))
	s.tell(&msg.ServerLootResponse{Source: wolf, Type: msg.LootTypeCorpse, Money: 5, Items: []msg.LootItem{{Slot: 2}}})
	var item msg.ClientAutoStoreLootItem
	for _, request := range []msg.Message{new(msg.ClientLootMoney), &item, new(msg.ClientLootRelease)} {
		s.take(request)
	}
	s.tell(&msg.ServerLootReleaseResponse{Source: wolf})
	if err := <-looted; err != nil || item.Slot != 2 {
		t.Errorf("took slot %d, %v", item.Slot, err)
	}
}

func TestExpectClaimsEachMessageOnce(t *testing.T) {
	s := enter(t)
	s.tell(&msg.ServerLearnedSpell{Spell: 1}, &msg.ServerLearnedSpell{Spell: 2})
	second := func(m *msg.ServerLearnedSpell) bool { return m.Spell == 2 }
	_, err := bot.Expect(s.bot, 0, second)
	s.must(err)
	if _, err := bot.Expect(s.bot, time.Millisecond, second); !errors.Is(err, bot.ErrTimeout) {
		t.Errorf("a second time: %v", err)
	}
	s.Close()
	if _, err := bot.Expect(s.bot, patience, second); !errors.Is(err, bot.ErrDisconnected) {
		t.Errorf("after the server closed: %v", err)
	}
}
