package world

import "realmsmith/netcore/msg"

const (
	airborneFlags = msg.MovementFlagsJumping | msg.MovementFlagsFallingFar
	// floatingFlags break a fall.
	floatingFlags = msg.MovementFlagsSwimming | msg.MovementFlagsSafeFall | msg.MovementFlagsHover
	// noticeableFall keeps every hop from being an event, in yards.
	noticeableFall = 5
)

// followFooting tells the rules when the move just accepted ends a fall, or enters or leaves the water.
func (p *Player) followFooting(opcode msg.Opcode, before msg.MovementFlags, heightBefore float32) {
	flags, height, rules := p.movement.Flags, p.movement.Position.Z, p.World.env.Rules
	changed, wasAirborne := flags^before, before&airborneFlags != 0
	switch {
	case flags&floatingFlags != 0 || before&flags&msg.MovementFlagsOnTransport != 0:
		// A lift that sinks under a jumper is no fall.
		p.fallFrom = height
	case wasAirborne:
		p.fallFrom = max(p.fallFrom, heightBefore, height)
	case opcode == msg.MSG_MOVE_FALL_LAND:
		p.fallFrom = heightBefore
	default:
		p.fallFrom = height
	}
	if fallen := p.fallFrom - height; flags&airborneFlags == 0 && fallen >= noticeableFall {
		rules.Landed(p, fallen)
	}
	if changed&msg.MovementFlagsSwimming != 0 {
		rules.Swam(p, flags&msg.MovementFlagsSwimming != 0)
	}
}
