package engine_test

import (
	"compress/gzip"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"realmsmith/internal/sharedtest"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
	"realmsmith/tools/bot"
)

// recorded is what the traces show a real server sending to one new character.
type recorded struct {
	entering []string
	// self is the character's fields, and always the slots that every creation of a kind has.
	self   map[uint16]uint32
	always map[string][]uint16
}

func readTrace(r *realm, class string) recorded {
	file, err := os.Open(filepath.Join(sharedtest.Dir(r.t), "traces", class+".jsonl.gz"))
	r.check(err)
	defer file.Close()
	lines, err := gzip.NewReader(file)
	r.check(err)
	trace := recorded{always: map[string][]uint16{}}
	for decoder := json.NewDecoder(lines); decoder.More(); {
		var packet struct {
			Scene, User, From, Name string
			Fields                  struct{ Objects []recordedBlock }
		}
		if r.check(decoder.Decode(&packet)); packet.User != "GM1" || packet.From != "server" {
			continue
		}
		if packet.Scene == "enter_world" {
			trace.entering = append(trace.entering, packet.Name)
		}
		for _, block := range packet.Fields.Objects {
			trace.note(block)
		}
	}
	return trace
}

type recordedBlock struct {
	Kind     string `json:"object_type"`
	Movement struct {
		Flags msg.UpdateFlags `json:"update_flag"`
	}
	Mask struct{ Values map[uint16]uint32 }
}

func (t *recorded) note(block recordedBlock) {
	values := block.Mask.Values
	switch {
	case block.Movement.Flags&msg.UpdateFlagsSelf != 0:
		if t.self == nil {
			t.self = values
		}
	case block.Kind == "", block.Kind == "GAME_OBJECT" && block.Movement.Flags&msg.UpdateFlagsTransport != 0:
	case t.always[block.Kind] == nil:
		t.always[block.Kind] = slices.DeleteFunc(slices.Collect(maps.Keys(values)), func(slot uint16) bool { return values[slot] == 0 })
	default:
		t.always[block.Kind] = slices.DeleteFunc(t.always[block.Kind], func(slot uint16) bool { return values[slot] == 0 })
	}
}

func fieldAt(kind update.Kind, slot uint16) string {
	for _, field := range update.Fields {
		if kind.Has(&field) && slot >= field.Slot && slot < field.Slot+field.Size {
			return field.Name
		}
	}
	return ""
}

// Where we knowingly differ from the recorded server.
var (
	// It gives a duration even to a stance, which has none.
	unsentMessages = []string{"SMSG_UPDATE_AURA_DURATION"}
	// It leaves each class's base chance out of these.
	otherValues = []string{"dodgeChance", "critChance", "rangedCritChance"}
	// It shows everybody what only a creature's owner may see, and fills powers that a creature does not use.
	unsetOnCreatures = []string{"maxDamage", "resistances", "baseHealth", "rangedAttackTime", "power", "maxPower"}
)

func TestWeSendWhatARealServerSends(t *testing.T) {
	r := newRealm(t, "warrior", "mage")
	r.importWorld()
	r.configure(`packet_log = "packets.jsonl"`)
	r.start()
	bots, traces := map[string]*bot.Bot{}, map[string]recorded{}
	for name, class := range map[string]msg.Class{"warrior": msg.ClassWarrior, "mage": msg.ClassMage} {
		b := r.connect(name)
		guid, err := b.CreateCharacter(name, msg.RaceHuman, class)
		r.check(err)
		_, err = b.Enter(guid)
		r.check(err)
		bots[name], traces[name] = b, readTrace(r, name)
	}
	for name, b := range bots {
		r.check(b.Until(patience, func() bool { return len(b.Objects(update.Player)) == 2 && len(b.Objects(update.Unit)) > 20 }))
		compareSelf(t, name, b.Self(), traces[name].self)
		for label, kind := range map[string]update.Kind{"UNIT": update.Unit, "PLAYER": update.Player, "ITEM": update.Item, "GAME_OBJECT": update.GameObject} {
			others := slices.DeleteFunc(b.Objects(kind), func(o *bot.Object) bool { return o.GUID == b.Self().GUID || isShip(o) })
			compareObjects(t, others, traces[name].always[label])
		}
	}
	compareCorpse(r, bots["warrior"], traces["warrior"].always["CORPSE"])

	r.stop()
	sent, err := os.ReadFile(r.path("packets.jsonl"))
	r.check(err)
	for _, name := range slices.Concat(traces["warrior"].entering, traces["mage"].entering) {
		if !slices.Contains(unsentMessages, name) && !strings.Contains(string(sent), `"`+name+`"`) {
			t.Errorf("%s was never sent", name)
		}
	}
}

// isShip picks out what has no place in its fields, because clients move it by a timetable.
func isShip(o *bot.Object) bool { return o.GUID>>48 == 0x1FC0 }

// compareSelf checks values too, as both servers start from the same data.
func compareSelf(t *testing.T, class string, self *bot.Object, want map[uint16]uint32) {
	skills, recordedSkills := skillsOf(self.Fields.Get), skillsOf(func(slot uint16) uint32 { return want[slot] })
	for skill, value := range recordedSkills {
		if skills[skill] != value {
			t.Errorf("a new %s has %#x of skill %d, and the recorded one %#x", class, skills[skill], skill, value)
		}
	}
	for _, slot := range slices.Sorted(maps.Keys(want)) {
		name, got := fieldAt(update.Player, slot), self.Fields.Get(slot)
		// Floats may differ in their last bits, and guids in all of them.
		near := got == want[slot] || got>>12 == want[slot]>>12 && got > 1<<24 || name == "guid" || name == "inventory"
		if name != "skills" && (got == 0 || !near && !slices.Contains(otherValues, name)) {
			t.Errorf("a new %s has %#x in slot %d (%s), and the recorded one %#x", class, got, slot, name, want[slot])
		}
	}
}

// skillsOf maps each skill to its value and maximum. Their order means nothing.
func skillsOf(get func(uint16) uint32) map[uint32]uint32 {
	skills := map[uint32]uint32{}
	for slot := uint16(update.PlayerSkills); get(slot) != 0; slot += 3 {
		skills[get(slot)&0xFFFF] = get(slot + 1)
	}
	return skills
}

func compareObjects(t testing.TB, objects []*bot.Object, slots []uint16) {
	if len(objects) == 0 || len(slots) == 0 {
		t.Fatalf("there are %d objects to compare with %d slots", len(objects), len(slots))
	}
	for _, slot := range slots {
		name := fieldAt(objects[0].Kind, slot)
		if objects[0].Kind == update.Unit && slices.Contains(unsetOnCreatures, name) {
			continue
		}
		if index := slices.IndexFunc(objects, func(o *bot.Object) bool { return o.Fields.Get(slot) == 0 }); index >= 0 {
			t.Errorf("%#x lacks slot %d (%s), which the recorded server always sets", objects[index].GUID, slot, name)
		}
	}
}

func compareCorpse(r *realm, b *bot.Bot, slots []uint16) {
	r.writePack("reaper", `import { command } from "realmsmith"; command("perish", { access: "player", run: ({ player }) => player.kill() });`)
	r.told(b, "Reloaded")
	// A corpse's facing is sent only if it is not 0.
	r.check(b.Face(msg.Vector{}))
	r.check(b.Say(".perish"))
	r.check(b.Until(patience, func() bool { return b.Self().Fields.Get(update.UnitHealth) == 0 }))
	r.check(b.Send(&msg.ClientRepopRequest{}))
	r.check(b.Until(patience, func() bool { return b.Self().Fields.Get(update.UnitHealth) > 0 }))
	r.check(b.Say(".go -8949.95 -132.49 83.53"))
	r.check(b.Until(patience, func() bool { return len(b.Objects(update.Corpse)) > 0 }))
	compareObjects(r.t, b.Objects(update.Corpse), slots)
}
