package jswire_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/script/jswire"
	"realmsmith/internal/msgtest"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
)

// boxedGUIDs shows a guid as an opaque Go value.
type boxedGUIDs struct{ rt *goja.Runtime }

func (g boxedGUIDs) ToValue(guid uint64) goja.Value {
	if guid == 0 {
		return goja.Null()
	}
	return g.rt.ToValue(&guid)
}

func (boxedGUIDs) FromValue(value goja.Value) (uint64, bool) {
	if guid, ok := value.Export().(*uint64); ok {
		return *guid, true
	}
	return 0, false
}

func newRuntime(t testing.TB) (boxedGUIDs, func(source string) goja.Value) {
	guids := boxedGUIDs{goja.New()}
	constants := jswire.Constants(guids.rt)
	for _, name := range constants.Keys() {
		_ = guids.rt.Set(name, constants.Get(name))
	}
	_ = guids.rt.Set("anna", guids.ToValue(7))
	return guids, func(source string) goja.Value {
		t.Helper()
		value, err := guids.rt.RunString("(" + source + ")")
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func TestReferencePackets(t *testing.T) {
	guids, _ := newRuntime(t)
	codec := msgtest.Codec{
		Decode: func(def *msg.Definition, body []byte) (any, error) {
			object, err := jswire.Decode(guids.rt, guids, def, body)
			if err != nil {
				return nil, err
			}
			return object.Export(), nil
		},
		Reencode: func(def *msg.Definition, body []byte) ([]byte, error) {
			object, err := jswire.Decode(guids.rt, guids, def, body)
			if err != nil {
				return nil, err
			}
			return jswire.Append(nil, guids, def, object)
		},
	}
	t.Run("vectors", codec.CheckVectors)
	t.Run("traces", codec.CheckTraces)
}

func TestMissingFieldsEncodeLikeGoZeroValues(t *testing.T) {
	guids, _ := newRuntime(t)
	for _, def := range msg.ServerMessages {
		if got, err := jswire.Append(nil, guids, def, goja.Undefined()); err != nil || !bytes.Equal(got, def.New().Append(nil)) {
			t.Errorf("%s: got %x, %v", def.Name, got, err)
		}
	}
}

func TestAppendAgreesWithTheGoCodecs(t *testing.T) {
	guids, run := newRuntime(t)
	for source, want := range map[string]msg.Message{
		`{caster: anna, spell: 133, hits: [anna, null], misses: [{reason: MissReason.Reflect, reflected: MissReason.Resist}],
		  targets: {flags: TargetFlags.Unit, unit: anna}}`: &msg.ServerSpellGo{
			Caster: 7, Spell: 133, Hits: []uint64{7, 0},
			Misses:  []msg.SpellMiss{{Reason: msg.MissReasonReflect, Reflected: msg.MissReasonResist}},
			Targets: msg.SpellTargets{Flags: msg.TargetFlagsUnit, Unit: 7},
		},
		`{buttons: [1 << 31, 2.9]}`:             &msg.ServerActionButtons{Buttons: [120]uint32{1 << 31, 2}},
		`{map: 1, voyage: {transport: 5}}`:      &msg.ServerTransferPending{Map: 1, Voyage: &msg.Voyage{Transport: 5}},
		`{type: ChatType.System, text: "Grüß"}`: &msg.ServerMessageChat{Type: msg.ChatTypeSystem, Text: "Grüß"},
		`{instant: true}`:                       &msg.ServerLogoutResponse{Instant: true},
	} {
		got, err := jswire.Append([]byte("kept"), guids, msg.FromServer(want.Opcode()), run(source))
		if err != nil || !bytes.Equal(got, want.Append([]byte("kept"))) {
			t.Errorf("%s: got %x, %v", source, got, err)
		}
	}
}

func TestAppendNamesWhatIsWrong(t *testing.T) {
	guids, run := newRuntime(t)
	for source, want := range map[string]string{
		`5`:                            "SMSG_PONG must be an object",
		`{sequence: "1"}`:              "SMSG_PONG.sequence must be a number",
		`{sequence: NaN}`:              "SMSG_PONG.sequence cannot be NaN",
		`{slot: 256}`:                  "SMSG_LOOT_REMOVED.slot cannot be 256",
		`{position: {z: 1 / 0}}`:       "SMSG_NEW_WORLD.position.z cannot be +Inf",
		`{instant: 1}`:                 "SMSG_LOGOUT_RESPONSE.instant must be true or false",
		`{text: 5}`:                    "SMSG_NOTIFICATION.text must be a string",
		`{text: "x".repeat(70000)}`:    "SMSG_NOTIFICATION.text makes the message larger than 65533 bytes",
		`{misses: [{}, {target: 5}]}`:  "SMSG_SPELL_GO.misses[1].target must be a guid or a handle",
		`{hits: anna}`:                 "SMSG_SPELL_GO.hits must be an array",
		`{hits: Array(256)}`:           "SMSG_SPELL_GO.hits cannot have as many as 256 entries",
		`{flags: Array(9)}`:            "SMSG_TUTORIAL_FLAGS.flags has 9 entries, but room for 8",
		`{spells: Array(2 ** 32 - 1)}`: "SMSG_DISPEL_FAILED.spells[16379] makes the message larger than 65533 bytes",
	} {
		def := msg.ServerNamed(want[:strings.IndexAny(want, ". ")])
		got, err := jswire.Append([]byte("kept"), guids, def, run(source))
		if err == nil || err.Error() != want || string(got) != "kept" {
			t.Errorf("%s: got %.20q, %v; want %s", source, got, err, want)
		}
	}
}

func TestDecodeFillsBranchesThatWereNotTaken(t *testing.T) {
	guids, run := newRuntime(t)
	def := msg.FromClient(msg.CMSG_CAST_SPELL)
	body := (&msg.ClientCastSpell{Spell: 133}).Append(nil)
	object, err := jswire.Decode(guids.rt, guids, def, body)
	if err != nil {
		t.Fatal(err)
	}
	_ = guids.rt.Set("message", object)
	const want = `{"spell":133,"targets":{"flags":0,"unit":null,"gameObject":null,"item":null,` +
		`"source":null,"destination":null,"text":"","corpse":null}}`
	if got := run("JSON.stringify(message)").String(); got != want {
		t.Errorf("got %s", got)
	}
	if _, err := jswire.Decode(guids.rt, guids, def, body[:5]); err == nil || !strings.HasPrefix(err.Error(), def.Name) {
		t.Errorf("a short body: got %v", err)
	}
}

func TestConstants(t *testing.T) {
	_, run := newRuntime(t)
	if f := update.Fields[run("Field.health").ToInteger()]; f.Slot != update.UnitHealth {
		t.Errorf("Field.health is %+v", f)
	}
	if !run("Object.isFrozen(ChatType) && Object.isFrozen(Field) && Language.Addon === 0xffffffff").ToBoolean() {
		t.Error("constants can be changed, or have a sign")
	}
}

func BenchmarkAppendSwing(b *testing.B) {
	guids, run := newRuntime(b)
	def, body := msg.FromServer(msg.SMSG_ATTACKERSTATEUPDATE), make([]byte, 0, 128)
	fields := run(`{hitInfo: 2, attacker: anna, victim: anna, total: 9, damages: [{exactAmount: 9, amount: 9}], victimState: 1}`)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := jswire.Append(body, guids, def, fields); err != nil {
			b.Fatal(err)
		}
	}
}
