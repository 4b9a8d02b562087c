package bot

import (
	"math/bits"
	"slices"
	"strings"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
	"realmsmith/netcore/wire"
)

// track brings the bot's view up to date with a message.
func (b *Bot) track(m msg.Message, body []byte) {
	if about, ok := m.(msg.Subjects); ok {
		for _, guid := range about.Subjects() {
			if guid != 0 {
				b.inView(guid, m.Opcode().String())
			}
		}
	}
	switch m := m.(type) {
	case *msg.ServerUpdateObject:
		for i := range m.Blocks {
			b.applyBlock(&m.Blocks[i])
		}
	case *msg.ServerDestroyObject:
		b.remove(m.GUID, m.Opcode().String())
	case *msg.ServerNewWorld, *msg.ServerLogoutComplete:
		clear(b.objects)
		b.flags = 0
	case *msg.ServerMonsterMove:
		b.followSpline(m.GUID, &m.Spline)
	case *msg.ServerMoveTeleportAck:
		b.place(m.GUID, &m.Info)
	case *msg.ServerMoveTimeSkipped:
	default:
		// Every other relayed movement begins like a Move.
		if strings.HasPrefix(m.Opcode().String(), "MSG_MOVE_") {
			var move msg.Move
			reader := wire.NewReader(body)
			move.Read(&reader)
			b.place(move.GUID, &move.Info)
		}
	}
}

func (b *Bot) inView(guid uint64, what string) *Object {
	o := b.objects[guid]
	if o == nil {
		b.problem("%s names %#x, which is not in view", what, guid)
	}
	return o
}

func (b *Bot) remove(guid uint64, what string) {
	b.inView(guid, what)
	delete(b.objects, guid)
}

func (b *Bot) place(guid uint64, info *msg.MovementInfo) {
	if o := b.objects[guid]; o != nil {
		o.place(info.Position, info.Orientation)
	}
}

func (b *Bot) followSpline(guid uint64, spline *msg.Spline) {
	o, end := b.objects[guid], spline.Destination
	if o == nil {
		return
	}
	if spline.Type == msg.SplineTypeStop {
		end = spline.Start
	} else if len(spline.Points) > 0 {
		end = spline.Points[len(spline.Points)-1]
	}
	if slices.Contains(spline.Offsets, 0) {
		b.problem("the path of %#x has a zero offset, which freezes the game's client", guid)
	}
	o.travel(spline.Start, end, spline.Duration)
}

func (b *Bot) applyBlock(block *msg.UpdateBlock) {
	switch block.Type {
	case msg.UpdateTypeOutOfRange:
		for _, guid := range block.GUIDs {
			b.remove(guid, "an out-of-range block")
		}
	case msg.UpdateTypeCreate, msg.UpdateTypeSpawn:
		b.create(block)
	case msg.UpdateTypeValues:
		if o := b.inView(block.GUID, "a values block"); o != nil {
			b.setFields(o, block)
		}
	default:
		b.problem("a block of type %v, which the bot cannot follow", block.Type)
	}
}

func (b *Bot) create(block *msg.UpdateBlock) {
	kind, movement := update.Kind(block.Kind), &block.Movement
	if kind < update.Item || kind > update.Corpse {
		b.problem("%#x is created as %v", block.GUID, block.Kind)
		return
	}
	if isSelf := movement.Flags&msg.UpdateFlagsSelf != 0; isSelf != (block.GUID == b.self) {
		b.problem("%#x is created with the Self flag %t, for the character %#x", block.GUID, isSelf, b.self)
	}
	o := &Object{GUID: block.GUID, Kind: kind, Fields: update.NewValues(kind, block.GUID), RunSpeed: movement.Speeds.Run}
	b.objects[o.GUID] = o
	b.setFields(o, block)
	if movement.Flags&msg.UpdateFlagsLiving == 0 {
		o.place(movement.Position, movement.Orientation)
		return
	}
	o.place(movement.Info.Position, movement.Info.Orientation)
	if spline := &movement.Spline; spline.Elapsed < spline.Duration {
		o.travel(o.Position, spline.Destination, spline.Duration-spline.Elapsed)
	}
}

func (b *Bot) setFields(o *Object, block *msg.UpdateBlock) {
	values := block.Values
	for i, word := range block.Mask {
		for ; word != 0; word, values = word&(word-1), values[1:] {
			slot := uint16(i*32 + bits.TrailingZeros32(word))
			if slot >= o.Kind.Slots() {
				b.problem("%#x has no slot %d", o.GUID, slot)
				return
			}
			o.Fields.Set(slot, values[0])
		}
	}
}
