package world

import (
	"math"

	"realmsmith/netcore/msg"
)

// SpeedKind is one of the ways that a unit moves.
type SpeedKind uint8

// The kinds of speed.
const (
	Walk SpeedKind = iota
	Run
	RunBack
	Swim
	SwimBack
	speedKinds
)

const (
	turnRate = math.Pi
	// minSpeed keeps the duration of a path finite.
	minSpeed = 0.01
	// modeFlags are the movement flags that only the server decides.
	modeFlags = msg.MovementFlagsRoot | msg.MovementFlagsWaterWalking | msg.MovementFlagsSafeFall | msg.MovementFlagsHover
)

// defaultSpeeds are what the client assumes, in yards a second.
var defaultSpeeds = [speedKinds]float32{2.5, 7, 4.5, 4.722222, 2.5}

// exchange is the messages of one change. A player's client gets order and answers with ack, and then
// its viewers get relay. For a creature they get spline at once.
type exchange struct{ order, ack, relay, spline msg.Opcode }

var speedExchanges = [speedKinds]exchange{
	Walk:     {msg.SMSG_FORCE_WALK_SPEED_CHANGE, msg.CMSG_FORCE_WALK_SPEED_CHANGE_ACK, msg.MSG_MOVE_SET_WALK_SPEED, msg.SMSG_SPLINE_SET_WALK_SPEED},
	Run:      {msg.SMSG_FORCE_RUN_SPEED_CHANGE, msg.CMSG_FORCE_RUN_SPEED_CHANGE_ACK, msg.MSG_MOVE_SET_RUN_SPEED, msg.SMSG_SPLINE_SET_RUN_SPEED},
	RunBack:  {msg.SMSG_FORCE_RUN_BACK_SPEED_CHANGE, msg.CMSG_FORCE_RUN_BACK_SPEED_CHANGE_ACK, msg.MSG_MOVE_SET_RUN_BACK_SPEED, msg.SMSG_SPLINE_SET_RUN_BACK_SPEED},
	Swim:     {msg.SMSG_FORCE_SWIM_SPEED_CHANGE, msg.CMSG_FORCE_SWIM_SPEED_CHANGE_ACK, msg.MSG_MOVE_SET_SWIM_SPEED, msg.SMSG_SPLINE_SET_SWIM_SPEED},
	SwimBack: {msg.SMSG_FORCE_SWIM_BACK_SPEED_CHANGE, msg.CMSG_FORCE_SWIM_BACK_SPEED_CHANGE_ACK, msg.MSG_MOVE_SET_SWIM_BACK_SPEED, msg.SMSG_SPLINE_SET_SWIM_BACK_SPEED},
}

// Mode is a way of moving that can be switched on and off.
type Mode struct {
	flag    msg.MovementFlags
	on, off exchange
}

// The modes.
var (
	Root = &Mode{
		msg.MovementFlagsRoot,
		exchange{msg.SMSG_FORCE_MOVE_ROOT, msg.CMSG_FORCE_MOVE_ROOT_ACK, msg.MSG_MOVE_ROOT, msg.SMSG_SPLINE_MOVE_ROOT},
		exchange{msg.SMSG_FORCE_MOVE_UNROOT, msg.CMSG_FORCE_MOVE_UNROOT_ACK, msg.MSG_MOVE_UNROOT, msg.SMSG_SPLINE_MOVE_UNROOT},
	}
	WaterWalk = &Mode{
		msg.MovementFlagsWaterWalking,
		exchange{msg.SMSG_MOVE_WATER_WALK, msg.CMSG_MOVE_WATER_WALK_ACK, msg.MSG_MOVE_WATER_WALK, msg.SMSG_SPLINE_MOVE_WATER_WALK},
		exchange{msg.SMSG_MOVE_LAND_WALK, msg.CMSG_MOVE_WATER_WALK_ACK, msg.MSG_MOVE_WATER_WALK, msg.SMSG_SPLINE_MOVE_LAND_WALK},
	}
	FeatherFall = &Mode{
		msg.MovementFlagsSafeFall,
		exchange{msg.SMSG_MOVE_FEATHER_FALL, msg.CMSG_MOVE_FEATHER_FALL_ACK, msg.MSG_MOVE_FEATHER_FALL, msg.SMSG_SPLINE_MOVE_FEATHER_FALL},
		exchange{msg.SMSG_MOVE_NORMAL_FALL, msg.CMSG_MOVE_FEATHER_FALL_ACK, msg.MSG_MOVE_FEATHER_FALL, msg.SMSG_SPLINE_MOVE_NORMAL_FALL},
	}
	Hover = &Mode{
		msg.MovementFlagsHover,
		exchange{msg.SMSG_MOVE_SET_HOVER, msg.CMSG_MOVE_HOVER_ACK, msg.MSG_MOVE_HOVER, msg.SMSG_SPLINE_MOVE_SET_HOVER},
		exchange{msg.SMSG_MOVE_UNSET_HOVER, msg.CMSG_MOVE_HOVER_ACK, msg.MSG_MOVE_HOVER, msg.SMSG_SPLINE_MOVE_UNSET_HOVER},
	}
)

// Speed returns one of the unit's speeds.
func (e *Entity) Speed(kind SpeedKind) float32 { return e.speeds[kind] }

// SetSpeed changes one. A path under way keeps the speed that it began with.
func (e *Entity) SetSpeed(kind SpeedKind, speed float32) {
	if e.speeds[kind] == speed {
		return
	}
	if p := e.pilot(); p != nil {
		p.carry(e.speeds[kind])
	}
	e.speeds[kind] = speed
	messages := speedExchanges[kind]
	if p := e.pilot(); p == nil {
		e.broadcast(messages.spline, &msg.SplineSpeed{GUID: e.GUID, Speed: speed}, nil)
	} else if e.cell != nil {
		counter := p.expect(e, messages, func(info msg.MovementInfo) body {
			return &msg.SpeedRelay{GUID: e.GUID, Info: info, Speed: speed}
		})
		p.Send(e.World.frame(messages.order, &msg.SpeedOrder{GUID: e.GUID, Counter: counter, Speed: speed}))
	}
}

// SetMode switches a mode on or off.
func (e *Entity) SetMode(mode *Mode, on bool) {
	if on == (e.movement.Flags&mode.flag != 0) {
		return
	}
	if on && mode == Root && (e.spline == nil || !e.spline.flying) {
		e.StopMoving()
		e.movement.Flags &^= travelFlags
	}
	e.movement.Flags ^= mode.flag
	messages := mode.off
	if on {
		messages = mode.on
	}
	if p := e.pilot(); p == nil {
		e.broadcast(messages.spline, &msg.SplineMode{GUID: e.GUID}, nil)
	} else if e.cell != nil {
		counter := p.expect(e, messages, func(info msg.MovementInfo) body { return &msg.Move{GUID: e.GUID, Info: info} })
		p.Send(e.World.frame(messages.order, &msg.ModeOrder{GUID: e.GUID, Counter: counter}))
	}
}

// KnockBack throws the player through the air.
func (p *Player) KnockBack(angle, horizontalSpeed, verticalSpeed float32) {
	p.carry(max(horizontalSpeed, -horizontalSpeed, verticalSpeed))
	sin, cos := math.Sincos(float64(angle))
	push := msg.KnockBack{Cos: float32(cos), Sin: float32(sin), HorizontalSpeed: horizontalSpeed, VerticalSpeed: -verticalSpeed}
	counter := p.expect(p.Entity, exchange{ack: msg.CMSG_MOVE_KNOCK_BACK_ACK, relay: msg.MSG_MOVE_KNOCK_BACK}, func(info msg.MovementInfo) body {
		return &msg.ServerMoveKnockBack{GUID: p.GUID, Info: info, Push: push}
	})
	p.SendMessage(&msg.ServerOrderKnockBack{GUID: p.GUID, Counter: counter, Push: push})
}

// Teleport puts a unit somewhere else on its map.
func (e *Entity) Teleport(to Place) {
	e.spline = nil
	e.movement = msg.MovementInfo{Flags: e.movement.Flags & (modeFlags | msg.MovementFlagsWalkMode), Position: to.Vector, Orientation: to.Orientation}
	if p := e.Player; p != nil && e.cell != nil {
		p.control.counter++
		p.control.teleport = p.control.counter
		p.SendMessage(&msg.ServerMoveTeleportAck{GUID: e.GUID, Counter: p.control.teleport, Info: e.movementInfo()})
	}
	e.relocate()
	e.broadcast(msg.MSG_MOVE_TELEPORT, &msg.Move{GUID: e.GUID, Info: e.movementInfo()}, e.Player)
}

func (e *Entity) broadcast(opcode msg.Opcode, message body, except *Player) {
	if e.cell != nil && len(e.cell.viewers) > 0 {
		e.Broadcast(e.World.frame(opcode, message), except, nil)
	}
}
