package bot

import (
	"errors"
	"math"
	"time"

	"realmsmith/netcore/msg"
)

// heartbeat is how often the game's client reports while it moves.
const heartbeat = 500 * time.Millisecond

// ErrCannotMove is a walk by a character that is rooted or in no world.
var ErrCannotMove = errors.New("the character cannot move")

var speedAcks = map[msg.Opcode]msg.Opcode{
	msg.SMSG_FORCE_WALK_SPEED_CHANGE:      msg.CMSG_FORCE_WALK_SPEED_CHANGE_ACK,
	msg.SMSG_FORCE_RUN_SPEED_CHANGE:       msg.CMSG_FORCE_RUN_SPEED_CHANGE_ACK,
	msg.SMSG_FORCE_RUN_BACK_SPEED_CHANGE:  msg.CMSG_FORCE_RUN_BACK_SPEED_CHANGE_ACK,
	msg.SMSG_FORCE_SWIM_SPEED_CHANGE:      msg.CMSG_FORCE_SWIM_SPEED_CHANGE_ACK,
	msg.SMSG_FORCE_SWIM_BACK_SPEED_CHANGE: msg.CMSG_FORCE_SWIM_BACK_SPEED_CHANGE_ACK,
	msg.SMSG_FORCE_TURN_RATE_CHANGE:       msg.CMSG_FORCE_TURN_RATE_CHANGE_ACK,
}

type modeChange struct {
	ack  msg.Opcode
	flag msg.MovementFlags
	on   bool
}

var modeChanges = map[msg.Opcode]modeChange{
	msg.SMSG_FORCE_MOVE_ROOT:   {msg.CMSG_FORCE_MOVE_ROOT_ACK, msg.MovementFlagsRoot, true},
	msg.SMSG_FORCE_MOVE_UNROOT: {msg.CMSG_FORCE_MOVE_UNROOT_ACK, msg.MovementFlagsRoot, false},
	msg.SMSG_MOVE_WATER_WALK:   {msg.CMSG_MOVE_WATER_WALK_ACK, msg.MovementFlagsWaterWalking, true},
	msg.SMSG_MOVE_LAND_WALK:    {msg.CMSG_MOVE_WATER_WALK_ACK, msg.MovementFlagsWaterWalking, false},
	msg.SMSG_MOVE_FEATHER_FALL: {msg.CMSG_MOVE_FEATHER_FALL_ACK, msg.MovementFlagsSafeFall, true},
	msg.SMSG_MOVE_NORMAL_FALL:  {msg.CMSG_MOVE_FEATHER_FALL_ACK, msg.MovementFlagsSafeFall, false},
	msg.SMSG_MOVE_SET_HOVER:    {msg.CMSG_MOVE_HOVER_ACK, msg.MovementFlagsHover, true},
	msg.SMSG_MOVE_UNSET_HOVER:  {msg.CMSG_MOVE_HOVER_ACK, msg.MovementFlagsHover, false},
}

// obey acknowledges an order before any waiter sees it. A write that fails ends the reading too, so its
// error is not needed here.
func (b *Bot) obey(m msg.Message, body []byte) {
	switch m := m.(type) {
	case *msg.ServerNewWorld:
		_ = b.Send(new(msg.ClientMoveWorldportAck))
	case *msg.ServerMoveTeleportAck:
		_ = b.Send(&msg.ClientMoveTeleportAck{GUID: m.GUID, Counter: m.Counter, Time: b.clock()})
	case *msg.ServerOrderKnockBack:
		_ = b.Send(&msg.ClientMoveKnockBackAck{GUID: m.GUID, Counter: m.Counter, Info: b.movement()})
	}
	var speed msg.SpeedOrder
	if ack, ok := speedAcks[m.Opcode()]; ok && speed.Decode(body) == nil {
		if o := b.objects[speed.GUID]; o != nil && m.Opcode() == msg.SMSG_FORCE_RUN_SPEED_CHANGE {
			o.RunSpeed = speed.Speed
		}
		_ = b.SendRaw(ack, (&msg.SpeedAck{GUID: speed.GUID, Counter: speed.Counter, Info: b.movement(), Speed: speed.Speed}).Append(nil))
	}
	var mode msg.ModeOrder
	if change, ok := modeChanges[m.Opcode()]; ok && mode.Decode(body) == nil {
		_ = b.SendRaw(change.ack, b.changeMode(change, mode))
	}
}

// changeMode returns the body of the acknowledgement.
func (b *Bot) changeMode(change modeChange, order msg.ModeOrder) []byte {
	if b.flags &^= change.flag; change.on {
		b.flags |= change.flag
	}
	if change.flag != msg.MovementFlagsRoot {
		return (&msg.ModeAck{GUID: order.GUID, Counter: order.Counter, Info: b.movement(), On: change.on}).Append(nil)
	}
	b.flags &^= msg.MovementFlagsForward
	return (&msg.MoveAck{GUID: order.GUID, Counter: order.Counter, Info: b.movement()}).Append(nil)
}

func (b *Bot) clock() uint32 { return uint32(time.Since(b.started).Milliseconds()) }

func (b *Bot) movement() msg.MovementInfo {
	info := msg.MovementInfo{Flags: b.flags, Time: b.clock()}
	if self := b.objects[b.self]; self != nil {
		info.Position, info.Orientation = self.whereNow(), self.Orientation
	}
	return info
}

// Face turns the character towards a point.
func (b *Bot) Face(point msg.Vector) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	self := b.objects[b.self]
	if self == nil {
		return ErrCannotMove
	}
	self.Orientation = bearing(self.whereNow(), point)
	return b.report(msg.MSG_MOVE_SET_FACING)
}

func bearing(from, to msg.Vector) float32 {
	return float32(math.Mod(math.Atan2(float64(to.Y-from.Y), float64(to.X-from.X))+2*math.Pi, 2*math.Pi))
}

func (b *Bot) report(op msg.Opcode) error {
	info := b.movement()
	return b.SendRaw(op, info.Append(nil))
}

// WalkTo runs in a straight line, in real time, until the goal is within the given number of yards.
func (b *Bot) WalkTo(goal msg.Vector, within float32) error {
	for elapsed := time.Duration(0); ; {
		left, err := b.stride(goal, within, elapsed)
		if err != nil || left == 0 {
			return err
		}
		elapsed = min(left, heartbeat)
		select {
		case <-time.After(elapsed):
		case <-b.done:
			return ErrDisconnected
		}
	}
}

// stride moves on by the time that has elapsed, tells the server, and returns how long the rest will take.
func (b *Bot) stride(goal msg.Vector, within float32, elapsed time.Duration) (time.Duration, error) {
	const closeEnough = 0.01
	b.mu.Lock()
	defer b.mu.Unlock()
	self := b.objects[b.self]
	if self == nil || self.RunSpeed <= 0 || b.flags&msg.MovementFlagsRoot != 0 {
		return 0, ErrCannotMove
	}
	here := self.whereNow()
	distance := Distance(here, goal)
	if distance-within < closeEnough && b.flags&msg.MovementFlagsForward == 0 {
		return 0, nil
	}
	step := max(0, min(self.RunSpeed*float32(elapsed.Seconds()), distance-within))
	self.place(between(here, goal, step/max(distance, closeEnough)), bearing(here, goal))
	left := distance - within - step
	if left < closeEnough {
		b.flags &^= msg.MovementFlagsForward
		return 0, b.report(msg.MSG_MOVE_STOP)
	}
	op := msg.MSG_MOVE_HEARTBEAT
	if b.flags&msg.MovementFlagsForward == 0 {
		op = msg.MSG_MOVE_START_FORWARD
	}
	b.flags |= msg.MovementFlagsForward
	return time.Duration(left / self.RunSpeed * float32(time.Second)), b.report(op)
}
