package update_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
)

type slots = map[int]uint32

var standing = &msg.MovementBlock{Flags: msg.UpdateFlagsLiving | msg.UpdateFlagsAll}

func expectSlots(t *testing.T, encoded []byte, updateType msg.UpdateType, want slots) {
	t.Helper()
	var block msg.UpdateBlock
	if err := block.Decode(encoded); err != nil {
		t.Fatal(err)
	}
	got := slots{}
	for slot := range 32 * len(block.Mask) {
		if block.Mask[slot/32]&(1<<(slot%32)) != 0 {
			got[slot] = block.Values[len(got)]
		}
	}
	if block.Type != updateType || !maps.Equal(got, want) {
		t.Errorf("got %v %v, want %v %v", block.Type, got, updateType, want)
	}
}

func TestEachAudienceSeesItsOwnFields(t *testing.T) {
	v := update.NewValues(update.Player, 7)
	steps := []int{update.UnitLevel, update.PlayerQuestLog + 3, update.UnitStats, update.PlayerQuestLog + 4}
	for _, slot := range steps {
		v.Set(uint16(slot), 5)
	}
	changes := slots{}
	for audience := range update.Self + 1 {
		changes[steps[audience]] = 5
		expectSlots(t, v.AppendChanges(nil, audience, nil), msg.UpdateTypeValues, changes)
		all := slots{update.ObjectGUID: 7, update.ObjectTypeMask: 0x19, update.ObjectScale: 0x3f800000}
		maps.Copy(all, changes)
		expectSlots(t, v.AppendCreate(nil, audience, standing, false, nil), msg.UpdateTypeCreate, all)
	}
}

func TestOnlyVisibleChangesAreSent(t *testing.T) {
	v := update.NewValues(update.Player, 7)
	if v.Set(update.UnitHealth, 0) || v.SetFloat(update.ObjectScale, 1) || v.SetGUID(update.UnitTarget, 0) || v.AppendChanges(nil, update.Self, nil) != nil {
		t.Error("setting the same value is a change")
	}
	if !v.Set(update.PlayerMoney, 9) || v.AppendChanges(nil, update.Self, nil) == nil || v.AppendChanges(nil, update.Party, nil) != nil {
		t.Error("money must change, and for its owner only")
	}
	v.Clean()
	v.Set(update.PlayerMoney, 0)
	v.SetGUID(update.UnitTarget, 3)
	expectSlots(t, v.AppendChanges(nil, update.Self, nil), msg.UpdateTypeValues,
		slots{update.PlayerMoney: 0, update.UnitTarget: 3, update.UnitTarget + 1: 0})
	if v.Clean(); v.AppendChanges(nil, update.Self, nil) != nil {
		t.Error("changes outlive Clean")
	}
}

func TestPatchesReplaceTheSharedValue(t *testing.T) {
	v := update.NewValues(update.Unit, 7)
	v.SetFloat(update.ObjectScale, 0)
	v.Set(update.UnitHealth, 50)
	v.Clean()
	patches := []update.Patch{{Slot: update.UnitDynamicFlags, Value: 1}, {Slot: update.UnitHealth}}
	expectSlots(t, v.AppendCreate(nil, update.Public, standing, true, patches), msg.UpdateTypeSpawn,
		slots{update.ObjectGUID: 7, update.ObjectTypeMask: 0x09, update.UnitDynamicFlags: 1})
	v.Touch(update.UnitDynamicFlags)
	expectSlots(t, v.AppendChanges(nil, update.Public, patches), msg.UpdateTypeValues, slots{update.UnitDynamicFlags: 1})
}

// unbatch returns the guids that frames create, in order, with those that they remove negated.
func unbatch(t *testing.T, frames []byte) (guids []int64, ops []msg.Opcode) {
	for len(frames) > 0 {
		op, body, rest, ok := msg.SplitFrame(frames)
		var packed msg.ServerCompressedUpdateObject
		if op == packed.Opcode() {
			if packed.Decode(body) != nil || len(body) >= len(packed.Body) {
				t.Fatal("a compressed frame is corrupt, or no smaller")
			}
			body = packed.Body
		}
		var m msg.ServerUpdateObject
		if err := m.Decode(body); !ok || err != nil || len(body) > 32<<10 {
			t.Fatalf("a body of %d bytes: %v", len(body), err)
		}
		for _, block := range m.Blocks {
			if block.Type == msg.UpdateTypeCreate {
				guids = append(guids, int64(block.GUID))
			}
			for _, guid := range block.GUIDs {
				guids = append(guids, -int64(guid))
			}
		}
		frames, ops = rest, append(ops, op)
	}
	return guids, ops
}

func TestBatchesKeepOrderAcrossSplits(t *testing.T) {
	var batch update.Batch
	z, random := update.NewCompressor(), rand.New(rand.NewPCG(1, 2))
	for _, createsInHundred := range []int{100, 50, 0} {
		var want []int64
		for range 4000 {
			guid := 1 + random.Int64N(1<<62)
			if random.IntN(100) < createsInHundred {
				v := update.NewValues(update.Unit, uint64(guid))
				batch.Add(v.AppendCreate(nil, update.Public, standing, false, nil))
			} else {
				batch.AddOutOfRange(uint64(guid))
				guid = -guid
			}
			want = append(want, guid)
		}
		got, ops := unbatch(t, batch.Flush(nil, z))
		if !slices.Equal(got, want) || len(ops) < 2 || !batch.Empty() {
			t.Errorf("%d%% creates: %d guids in %d frames", createsInHundred, len(got), len(ops))
		}
		if createsInHundred == 100 && ops[0] != msg.SMSG_COMPRESSED_UPDATE_OBJECT {
			t.Error("repetitive blocks were not compressed")
		}
	}
	if batch.Add(nil); batch.Flush(nil, z) != nil {
		t.Error("an empty block was sent")
	}
}

// newTick returns one viewer's share of a busy tick: forty units change, one comes and one goes.
func newTick() func() {
	var (
		batch         update.Batch
		block, frames []byte
	)
	z, units := update.NewCompressor(), make([]update.Values, 40)
	for i := range units {
		units[i] = update.NewValues(update.Unit, 0xf130000000000000+uint64(i))
	}
	return func() {
		for i := range units {
			units[i].Set(update.UnitHealth, units[i].Get(update.UnitHealth)+1)
			block = units[i].AppendChanges(block[:0], update.Public, nil)
			batch.Add(block)
			units[i].Clean()
		}
		block = units[0].AppendCreate(block[:0], update.Public, standing, false, nil)
		batch.Add(block)
		batch.AddOutOfRange(9)
		frames = batch.Flush(frames[:0], z)
	}
}

func TestAWarmTickAllocatesNothing(t *testing.T) {
	if n := testing.AllocsPerRun(20, newTick()); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkTick(b *testing.B) {
	tick := newTick()
	tick()
	b.ReportAllocs()
	for b.Loop() {
		tick()
	}
}
