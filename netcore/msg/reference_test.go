package msg_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"realmsmith/internal/msgtest"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/wire"
)

var generated = msgtest.Codec{
	Decode: func(def *msg.Definition, body []byte) (any, error) {
		m := def.New()
		return m, m.Decode(body)
	},
	Reencode: func(def *msg.Definition, body []byte) ([]byte, error) {
		m := def.New()
		err := m.Decode(body)
		return m.Append(nil), err
	},
}

func TestVectors(t *testing.T) { generated.CheckVectors(t) }
func TestTraces(t *testing.T)  { generated.CheckTraces(t) }

type entry struct {
	Kind, Name, From, Type, Wire string
	Opcode                       msg.Opcode
	Count                        any
	Fields, Then, Else           []entry
}

// Most messages have no vector. This compares the widths of their fields, over all branches.
func TestLayoutsMatchTheReference(t *testing.T) {
	var entries []entry
	msgtest.ReadShared(t, "messages.json", &entries)
	types := map[string]entry{}
	for _, e := range entries {
		types[e.Name] = e
	}
	for sender, definitions := range map[string][]*msg.Definition{"client": msg.ClientMessages, "server": msg.ServerMessages} {
		for _, def := range definitions {
			i := slices.IndexFunc(entries, func(e entry) bool { return e.Name == def.Name && (e.From == sender || e.From == "both") })
			if i < 0 || entries[i].Opcode != def.Opcode {
				t.Errorf("the %s has no %s with opcode %#x", sender, def.Name, uint16(def.Opcode))
				continue
			}
			got, want := widths(def.Layout), referenceWidths(entries[i].Fields, types)
			if differs := slices.Contains(arrangedOtherwise, def.Name) || slices.Contains(arrangedOtherwise, def.Name+" from the "+sender); (got != want) != differs {
				t.Errorf("%s from the %s (expected to differ: %t):\n got %s\nwant %s", def.Name, sender, differs, got, want)
			}
		}
	}
}

// arrangedOtherwise merge or order branches in their own way, or have a list where the reference has a choice.
var arrangedOtherwise = []string{
	"CMSG_CAST_SPELL", "CMSG_PET_CAST_SPELL", "CMSG_USE_ITEM", "SMSG_SPELL_START", "SMSG_SPELL_GO", "SMSG_SPELLLOGEXECUTE",
	"SMSG_AUCTION_COMMAND_RESULT", "SMSG_SEND_MAIL_RESULT", "SMSG_MAIL_LIST_RESULT",
	"SMSG_UPDATE_OBJECT", "SMSG_COMPRESSED_UPDATE_OBJECT", "SMSG_AUTH_RESPONSE",
	"SMSG_GUILD_ROSTER", "CMSG_SET_ACTION_BUTTON", "CMSG_PET_SET_ACTION", "MSG_RAID_TARGET_UPDATE from the server",
}

var widthOfKind = map[wire.Kind]string{
	wire.U8: "1", wire.U16: "2", wire.I16: "2", wire.U32: "4", wire.I32: "4", wire.F32: "f", wire.GUID: "8",
	wire.Packed: "p", wire.Text: "t", wire.LooseText: "t", wire.SizedText: "s",
}

func widths(layout []wire.Field) (all string) {
	for _, f := range layout {
		one := widthOfKind[f.Kind] + widths(f.Fields) + widths(f.Else)
		if f.Shape == wire.Fixed {
			one = strings.Repeat(one, int(f.N))
		} else if f.Shape > wire.Fixed {
			one = "[" + one + "]"
		}
		all += one
	}
	return all
}

var widthOfType = map[string]string{
	"u8": "1", "u16": "2", "i16": "2", "u32": "4", "i32": "4", "f32": "f", "Guid": "8", "u64": "8", "PackedGuid": "p",
	"CString": "t", "SizedCString": "s", "AuraMask": "4[2]", "AuraMask16": "2[2]", "LinearPath": "4fff[4]",
	"EmbeddedMessage": "12[1]",
}

func referenceWidths(fields []entry, types map[string]entry) (all string) {
	for _, f := range fields {
		named := types[f.Type]
		one := widthOfType[f.Type] + widthOfType[named.Type]
		if f.Wire != "" {
			one = widthOfType[f.Wire]
		}
		one += referenceWidths(slices.Concat(named.Fields, f.Fields, f.Then, f.Else), types)
		if n, fixed := f.Count.(float64); fixed {
			one = strings.Repeat(one, int(n))
		} else if f.Count != nil {
			one = fmt.Sprintf("[%s]", one)
		}
		all += one
	}
	return all
}
