package world

import (
	"slices"

	"realmsmith/netcore/msg"
)

const (
	// travelFlags are set while a client changes its position.
	travelFlags = msg.MovementFlagsForward | msg.MovementFlagsBackward | msg.MovementFlagsStrafeLeft |
		msg.MovementFlagsStrafeRight | msg.MovementFlagsJumping | msg.MovementFlagsFallingFar
	// maxPendingOrders bounds what a client that never acknowledges can make the server remember.
	maxPendingOrders = 32
)

// control is the conversation with the client that moves a player.
type control struct {
	counter uint32
	pending []pendingOrder
	// teleport is the counter of one that is not yet acknowledged. Until then the client's moves are
	// from the old place.
	teleport uint32
	// clockOffset turns the client's clock into the server's, keeping the spacing of its moves.
	clockOffset uint32
	synced      bool
	// activeMover is the guid of what the client says that it moves, and steered a creature that it may.
	activeMover uint64
	steered     *Entity
}

type pendingOrder struct {
	exchange
	unit      *Entity
	counter   uint32
	relayBody func(msg.MovementInfo) body
}

// MovementFlags returns how the unit moves.
func (e *Entity) MovementFlags() msg.MovementFlags { return e.movement.Flags }

// IsMoving reports whether the unit is changing its position.
func (e *Entity) IsMoving() bool {
	e.Place()
	return e.spline != nil || e.movement.Flags&travelFlags != 0
}

func (e *Entity) movementInfo() msg.MovementInfo {
	info := e.movement
	info.Time = uint32(e.World.env.Now())
	return info
}

// expect remembers an order until its acknowledgement, and returns its counter.
func (p *Player) expect(unit *Entity, messages exchange, relayBody func(msg.MovementInfo) body) uint32 {
	c := &p.control
	if len(c.pending) == maxPendingOrders {
		c.pending = slices.Delete(c.pending, 0, 1)
	}
	p.fair.unsureUntil = p.World.env.Now() + longestLag*1000
	c.counter++
	c.pending = append(c.pending, pendingOrder{messages, unit, c.counter, relayBody})
	return c.counter
}

// Handles reports whether HandleMovement takes a client message. Two of its scope tell the server nothing: it
// knows what a client may move, and when a spline ends.
func Handles(opcode msg.Opcode) bool {
	definition := msg.FromClient(opcode)
	return definition != nil && definition.Scope == msg.ScopeMovement &&
		opcode != msg.CMSG_MOVE_NOT_ACTIVE_MOVER && opcode != msg.CMSG_MOVE_SPLINE_DONE
}

// HandleMovement takes a client message of which Handles is true. An error means that it is malformed.
func (p *Player) HandleMovement(opcode msg.Opcode, packet []byte) error {
	switch opcode {
	case msg.CMSG_SET_ACTIVE_MOVER:
		var named msg.ClientSetActiveMover
		err := named.Decode(packet)
		p.control.activeMover = named.GUID
		return err
	case msg.CMSG_MOVE_TIME_SKIPPED:
		return p.timeSkipped(packet)
	case msg.MSG_MOVE_TELEPORT_ACK:
		return p.teleported(packet)
	case msg.CMSG_FORCE_MOVE_ROOT_ACK, msg.CMSG_FORCE_MOVE_UNROOT_ACK, msg.CMSG_MOVE_KNOCK_BACK_ACK:
		var ack msg.MoveAck
		return p.acknowledged(opcode, ack.Decode(packet), &ack.Counter, &ack.Info)
	case msg.CMSG_MOVE_WATER_WALK_ACK, msg.CMSG_MOVE_FEATHER_FALL_ACK, msg.CMSG_MOVE_HOVER_ACK:
		var ack msg.ModeAck
		return p.acknowledged(opcode, ack.Decode(packet), &ack.Counter, &ack.Info)
	case msg.CMSG_FORCE_WALK_SPEED_CHANGE_ACK, msg.CMSG_FORCE_RUN_SPEED_CHANGE_ACK, msg.CMSG_FORCE_RUN_BACK_SPEED_CHANGE_ACK,
		msg.CMSG_FORCE_SWIM_SPEED_CHANGE_ACK, msg.CMSG_FORCE_SWIM_BACK_SPEED_CHANGE_ACK, msg.CMSG_FORCE_TURN_RATE_CHANGE_ACK:
		var ack msg.SpeedAck
		return p.acknowledged(opcode, ack.Decode(packet), &ack.Counter, &ack.Info)
	default:
		return p.stepped(opcode, packet)
	}
}

// stepped is the hot path: it relays a move to the viewers and allocates nothing.
func (p *Player) stepped(opcode msg.Opcode, packet []byte) error {
	move := &p.World.env.move
	if err := move.Info.Decode(packet); err != nil {
		return err
	}
	before, flags, unit := p.movement.Position, p.movement.Flags, p.mover()
	if unit == nil || !p.accept(unit, &move.Info) {
		return nil
	}
	if opcode != msg.CMSG_MOVE_FALL_RESET {
		move.GUID = unit.GUID
		unit.broadcast(opcode, move, p)
	}
	if unit == p.Entity {
		p.followFooting(opcode, flags, before.Z)
	}
	if p.WatchMovement && (p.movement.Position != before || p.movement.Flags&travelFlags != 0) {
		p.World.env.Rules.Moved(p)
	}
	return nil
}

// accept makes a client's report a unit's movement, unless it is impossible or out of date. It
// corrects info for relaying.
func (p *Player) accept(unit *Entity, info *msg.MovementInfo) bool {
	c := &p.control
	unit.Place()
	if c.teleport != 0 || unit.spline != nil || p.departure != Staying || !(Place{info.Position, info.Orientation}).Valid() {
		return false
	}
	if !c.synced {
		c.synced, c.clockOffset = true, uint32(p.World.env.Now())-info.Time
	}
	info.Time += c.clockOffset
	// Other clients must not expect a spline, or a transport, that does not exist.
	info.Flags = info.Flags&^(msg.MovementFlagsSplineEnabled|modeFlags) | unit.movement.Flags&modeFlags
	if info.Flags&msg.MovementFlagsOnTransport != 0 && (unit != p.Entity || !p.World.mayRide(info)) {
		info.Flags &^= msg.MovementFlagsOnTransport
	}
	if info.Flags&msg.MovementFlagsRoot != 0 {
		// Clients freeze on a unit that is both rooted and moving.
		info.Flags &^= travelFlags
	}
	if !p.playsFair(unit, info) {
		return false
	}
	unit.movement = *info
	unit.relocate()
	return true
}

// acknowledged relays an order that the client has carried out. What viewers get is what was ordered,
// never what the client claims.
func (p *Player) acknowledged(opcode msg.Opcode, malformed error, counter *uint32, info *msg.MovementInfo) error {
	if malformed != nil {
		return malformed
	}
	c := &p.control
	index := slices.IndexFunc(c.pending, func(o pendingOrder) bool { return o.ack == opcode && o.counter == *counter })
	if index < 0 {
		return nil
	}
	order := c.pending[index]
	c.pending = slices.Delete(c.pending, index, index+1)
	if len(c.pending) == 0 {
		p.fair.unsureUntil = p.World.env.Now()
	}
	unit := order.unit
	before, flags := p.movement.Position, p.movement.Flags
	if unit == p.mover() && p.accept(unit, info) && unit == p.Entity {
		p.followFooting(opcode, flags, before.Z)
	}
	unit.broadcast(order.relay, order.relayBody(unit.movementInfo()), p)
	return nil
}

func (p *Player) teleported(packet []byte) error {
	var ack msg.ClientMoveTeleportAck
	if err := ack.Decode(packet); err != nil {
		return err
	}
	if ack.Counter == p.control.teleport {
		p.control.teleport = 0
	}
	return nil
}

func (p *Player) timeSkipped(packet []byte) error {
	var report msg.ClientMoveTimeSkipped
	if err := report.Decode(packet); err != nil {
		return err
	}
	p.broadcast(msg.MSG_MOVE_TIME_SKIPPED, &msg.ServerMoveTimeSkipped{GUID: p.GUID, Skipped: report.Skipped}, p)
	return nil
}
