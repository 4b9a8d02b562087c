package msg_test

import (
	"bytes"
	"encoding/hex"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"realmsmith/internal/msgtest"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/wire"
)

func TestFramesHaveKnownBytes(t *testing.T) {
	for want, m := range map[string]msg.Message{
		"0006 dd01 07000000":               &msg.ServerPong{Sequence: 7},
		"0007 3001 85000000 00":            &msg.ServerCastResult{Spell: 133, Reason: msg.CastFailureOutOfRange},
		"0008 3001 85000000 02 59":         &msg.ServerCastResult{Spell: 133, Status: msg.CastStatusFailure, Reason: msg.CastFailureOutOfRange},
		"0006 1a03 c1 05 30f1":             &msg.ServerSplineMoveRoot{GUID: 0xf130000000000005},
		"0005 cb01 6869 00":                &msg.ServerNotification{Text: "hi\x00smuggled"},
		"0006 6100 06000080":               &msg.ServerCreatureQueryResponse{Entry: 0x80000006},
		"000c 9f01 0900000000000000 00 00": &msg.ServerListInventory{NPC: 9},
	} {
		if got := hex.EncodeToString(msg.AppendFrame(nil, m)); got != strings.ReplaceAll(want, " ", "") {
			t.Errorf("%v is %s, not %s", m.Opcode(), got, want)
		}
	}
}

func TestEveryMessageIsFoundAndSurvivesARoundTrip(t *testing.T) {
	for _, def := range slices.Concat(msg.ClientMessages, msg.ServerMessages) {
		byOpcode, byName := msg.FromClient(def.Opcode), msg.ClientNamed(def.Name)
		if def.Scope == 0 {
			byOpcode, byName = msg.FromServer(def.Opcode), msg.ServerNamed(def.Name)
		}
		m := def.New()
		if byOpcode != def || byName != def || m.Opcode().String() != def.Name {
			t.Errorf("%s is not found by its name and opcode", def.Name)
		}
		body := m.Append(nil)
		if err := m.Decode(body); err != nil || !bytes.Equal(m.Append(nil), body) {
			t.Errorf("%s changed in a round trip: %v", def.Name, err)
		}
	}
	if msg.FromClient(msg.SMSG_PONG) != nil || msg.FromServer(0xffff) != nil {
		t.Error("found a message that its sender does not have")
	}
}

func TestDecodersRefuseBadInput(t *testing.T) {
	notANumber := msg.MovementInfo{Position: msg.Vector{X: float32(math.NaN())}}
	bomb := msg.AccountData{Data: make([]byte, wire.MaxInflated+1)}
	for name, c := range map[string]struct {
		into msg.Message
		body []byte
		want error
	}{
		"cut short":        {new(msg.ClientPing), []byte{1, 2, 3, 4, 5}, wire.ErrShort},
		"endless text":     {new(msg.ClientGroupInvite), []byte("Anna"), wire.ErrShort},
		"not UTF-8":        {new(msg.ClientGroupInvite), []byte("Ann\xe4\x00"), wire.ErrText},
		"huge count":       {new(msg.ClientActivateTaxiExpress), append(make([]byte, 12), 255, 255, 255, 255), wire.ErrShort},
		"not a number":     {new(msg.ClientMoveHeartbeat), notANumber.Append(nil), wire.ErrNumber},
		"zlib bomb":        {new(msg.ClientUpdateAccountData), bomb.Append(nil), wire.ErrCompressed},
		"not zlib":         {new(msg.ClientUpdateAccountData), msgtest.Unhex(t, "0000000009000000ffffff"), wire.ErrCompressed},
		"a server's extra": {new(msg.ServerPong), make([]byte, 5), wire.ErrTrailing},
	} {
		if err := c.into.Decode(c.body); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestAddonChatMayHoldAnyBytes(t *testing.T) {
	sent := msg.ClientMessageChat{Type: msg.ChatTypeParty, Language: msg.LanguageAddon, Text: "a\xffb"}
	var got msg.ClientMessageChat
	if err := got.Decode(sent.Append(nil)); err != nil || got.Text != "a\ufffdb" {
		t.Fatalf("got %q, %v", got.Text, err)
	}
}

func TestDecodeForgetsTheLastMessage(t *testing.T) {
	m, say := msg.ClientMessageChat{Recipient: "Anna"}, msg.ClientMessageChat{Text: "hello"}
	if err := m.Decode(say.Append(nil)); err != nil || m != say {
		t.Fatalf("got %+v, %v", m, err)
	}
}

func TestAListIsCutToWhatItsCountCanSay(t *testing.T) {
	var got msg.ServerIgnoreList
	if err := got.Decode((&msg.ServerIgnoreList{Ignored: make([]uint64, 300)}).Append(nil)); err != nil || len(got.Ignored) != 255 {
		t.Fatalf("got %d entries, %v", len(got.Ignored), err)
	}
}

func TestAnOversizeFrameIsRefused(t *testing.T) {
	for size, fits := range map[int]bool{msg.MaxBody: true, msg.MaxBody + 1: false} {
		frame := msg.AppendFrame(nil, &msg.ServerNotification{Text: strings.Repeat("x", size-1)})
		if _, _, _, ok := msg.SplitFrame(frame); ok != fits {
			t.Errorf("a body of %d bytes: ok is %t", size, ok)
		}
	}
}

func TestRelayingMovementAllocatesNothing(t *testing.T) {
	body := (&msg.MovementInfo{Flags: msg.MovementFlagsJumping, Jump: msg.Jump{Cos: 1}}).Append(nil)
	relay, frame := &msg.ServerMoveHeartbeat{GUID: 7}, make([]byte, 0, 128)
	allocations := testing.AllocsPerRun(10, func() {
		var info msg.MovementInfo
		if err := info.Decode(body); err != nil {
			t.Fatal(err)
		}
		relay.Info = info
		frame = msg.AppendFrame(frame[:0], relay)
	})
	if allocations != 0 || !bytes.HasSuffix(frame, body) {
		t.Fatalf("%v allocations for %x", allocations, frame)
	}
}

// Whatever a decoder accepts must mean the same after being encoded again.
func FuzzClientDecoders(f *testing.F) {
	for _, def := range msg.ClientMessages {
		f.Add(uint16(def.Opcode), def.New().Append(nil))
		f.Add(uint16(def.Opcode), append(bytes.Repeat([]byte{0x7e}, 90), make([]byte, 40)...))
	}
	f.Fuzz(func(t *testing.T, op uint16, body []byte) {
		def := msg.FromClient(msg.Opcode(op))
		if def == nil {
			return
		}
		first, second := def.New(), def.New()
		if first.Decode(body) != nil {
			return
		}
		if err := second.Decode(first.Append(nil)); err != nil || !reflect.DeepEqual(first, second) {
			t.Fatalf("%+v became %+v: %v", first, second, err)
		}
	})
}
