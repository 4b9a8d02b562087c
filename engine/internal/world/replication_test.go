package world

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"realmsmith/content"
	"realmsmith/engine/internal/saved"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
)

// screen is what a client knows. It fails the test on news of an object that it does not have.
type screen struct {
	t       *testing.T
	objects map[uint64]map[uint16]uint32
	writes  int
}

func (*screen) Notify(any) {}

func (s *screen) Send(frames []byte) {
	s.writes++
	for {
		opcode, body, rest, ok := msg.SplitFrame(frames)
		if !ok {
			return
		}
		frames = rest
		message := msg.FromServer(opcode).New()
		s.check(message.Decode(body))
		s.receive(message)
	}
}

func (s *screen) check(err error) {
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *screen) receive(message msg.Message) {
	switch message := message.(type) {
	case *msg.ServerCompressedUpdateObject:
		var inflated msg.ServerUpdateObject
		s.check(inflated.Decode(message.Body))
		s.receive(&inflated)
	case *msg.ServerUpdateObject:
		for _, block := range message.Blocks {
			s.apply(block)
		}
	case *msg.ServerDestroyObject:
		s.forget(message.GUID)
	case *msg.ServerMonsterMove:
		s.known(message.GUID)
	case *msg.ServerMoveHeartbeat:
		s.known(message.GUID)
	case *msg.ServerMoveTeleport:
		s.known(message.GUID)
	}
}

func (s *screen) known(guid uint64) map[uint16]uint32 {
	if s.objects[guid] == nil {
		s.t.Fatalf("news of %#x, which the client does not have", guid)
	}
	return s.objects[guid]
}

func (s *screen) forget(guid uint64) {
	s.known(guid)
	delete(s.objects, guid)
}

func (s *screen) apply(block msg.UpdateBlock) {
	for _, guid := range block.GUIDs {
		s.forget(guid)
	}
	if block.Type == msg.UpdateTypeCreate || block.Type == msg.UpdateTypeSpawn {
		if s.objects[block.GUID] != nil {
			s.t.Fatalf("%#x was created twice", block.GUID)
		}
		s.objects[block.GUID] = map[uint16]uint32{}
	}
	values := block.Values
	for i, word := range block.Mask {
		for ; word != 0; word &= word - 1 {
			s.known(block.GUID)[uint16(i*32+bits.TrailingZeros32(word))], values = values[0], values[1:]
		}
	}
}

type noRules struct{ Rules }

func (noRules) Gone(any) {}

// crowd does random things to a world.
type crowd struct {
	*World
	*rand.Rand
	t        *testing.T
	now      int64
	joined   uint32
	lootable map[[2]uint64]bool
}

func (c *crowd) somewhere() Place {
	return Place{Vector: msg.Vector{X: c.Float32()*400 - 200, Y: c.Float32()*400 - 200}}
}

func (c *crowd) act() {
	if c.IntN(40) == 0 || len(c.players) == 0 {
		c.joined++
		at := c.somewhere()
		character := &saved.Character{ID: c.joined, Place: saved.Place{X: at.X, Y: at.Y}}
		c.NewPlayer(character, saved.Player, &screen{t: c.t, objects: map[uint64]map[uint16]uint32{}}).Enter()
	}
	entities := c.Entities()
	entity, player := entities[c.IntN(len(entities))], c.players[c.IntN(len(c.players))]
	switch c.IntN(12) {
	case 0:
		created, _ := c.Create(update.Unit, 1, 0, c.somewhere())
		created.Appear()
	case 1:
		if entity.Player == nil {
			entity.Remove()
		} else if len(c.players) > 8 {
			entity.Player.Leave()
		}
	case 2:
		_, _ = entity.MoveAlong(Path{Points: []msg.Vector{c.somewhere().Vector}, Speed: 40})
	case 3:
		entity.Teleport(c.somewhere())
		player.control.teleport = 0
	case 4:
		entity.SetLayers(1 << c.IntN(2))
	case 5:
		player.SetSeesLayers(c.Uint32N(4))
	case 6:
		entity.RevealTo(player, c.IntN(2) == 0)
	case 7:
		entity.Set(update.UnitHealth, c.Uint32N(3))
		entity.Set(update.UnitAttackPower, 1+c.Uint32N(3))
	case 8:
		on := c.IntN(2) == 0
		c.lootable[[2]uint64{entity.GUID, player.GUID}] = on
		if entity.ClearOverride(player, update.UnitDynamicFlags); on {
			entity.Override(player, update.UnitDynamicFlags, 1)
		}
	default:
		step := msg.MovementInfo{Position: between(player.Place().Vector, c.somewhere().Vector, 0.1)}
		_ = player.HandleMovement(msg.MSG_MOVE_HEARTBEAT, step.Append(nil))
	}
}

func (c *crowd) compare(viewer *Player) {
	shown := viewer.Client.(*screen)
	if shown.writes > 1 {
		c.t.Fatalf("a client got %d writes in one tick", shown.writes)
	}
	shown.writes = 0
	seen := 0
	for _, entity := range c.Entities() {
		distance, fields := Distance(entity.Place().Vector, viewer.Place().Vector), shown.objects[entity.GUID]
		if (fields != nil) != viewer.Sees(entity) || entity.visibleTo(viewer) && fields == nil && distance < 70 || fields != nil && distance > 175 {
			c.t.Fatalf("%#x is %.0f yards off; the client has it: %v; Sees: %v", entity.GUID, distance, fields != nil, viewer.Sees(entity))
		}
		if fields == nil {
			continue
		}
		seen++
		var private uint32
		if entity == viewer.Entity {
			private = entity.Get(update.UnitAttackPower)
		}
		if fields[update.UnitHealth] != entity.Get(update.UnitHealth) || fields[update.UnitAttackPower] != private ||
			(fields[update.UnitDynamicFlags] == 1) != c.lootable[[2]uint64{entity.GUID, viewer.GUID}] {
			c.t.Fatalf("player %d has the wrong fields of %#x: %v", viewer.GUID, entity.GUID, fields)
		}
	}
	if seen != len(shown.objects) {
		c.t.Fatalf("the client has %d objects that are gone", len(shown.objects)-seen)
	}
}

func TestClientsAlwaysHaveWhatTheyShouldSee(t *testing.T) {
	catalog, err := content.Build(nil, nil, content.NewScratchNumbers())
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(2) {
		c := &crowd{Rand: rand.New(rand.NewPCG(seed, 0)), t: t, lootable: map[[2]uint64]bool{}}
		c.World = New(&Env{Now: func() int64 { return c.now }, Catalog: catalog, Rules: noRules{}, ViewDistance: 100}, 0, 0)
		for range 800 {
			for range 8 {
				c.act()
			}
			c.now += 50
			c.Tick()
			c.Flush()
			for _, player := range c.players {
				c.compare(player)
			}
		}
		for len(c.players) > 0 {
			c.players[0].Leave()
		}
		c.Close()
		c.now += sleepDelay
		c.Tick()
		if c.Flush(); c.Busy() || len(c.cells) > 0 {
			t.Errorf("an empty world is busy, or keeps %d cells", len(c.cells))
		}
	}
}

func TestDetailsReachOnlyThoseWhoAreShownThem(t *testing.T) {
	catalog, err := content.Build(nil, nil, content.NewScratchNumbers())
	if err != nil {
		t.Fatal(err)
	}
	w := New(&Env{Now: func() int64 { return 0 }, Catalog: catalog, Rules: noRules{}, ViewDistance: 100}, 0, 0)
	for id := range uint32(2) {
		w.NewPlayer(&saved.Character{ID: id + 1}, saved.Player, &screen{t: t, objects: map[uint64]map[uint16]uint32{}}).Enter()
	}
	beast, _ := w.Create(update.Unit, 1, 0, Place{})
	beast.Set(update.UnitResistances, 70)
	beast.Appear()
	expectArmor := func(want [2]uint32) {
		t.Helper()
		w.Tick()
		w.Flush()
		for i, player := range w.players {
			if got := player.Client.(*screen).known(beast.GUID)[update.UnitResistances]; got != want[i] {
				t.Errorf("player %d sees an armour of %d, not %d", i, got, want[i])
			}
		}
	}
	expectArmor([2]uint32{0, 0})
	beast.ShowDetailsTo(w.players[0], true)
	expectArmor([2]uint32{70, 0})
	beast.ShowDetailsTo(w.players[0], false)
	beast.Set(update.UnitResistances, 80)
	expectArmor([2]uint32{70, 0})
}
