package world

import (
	"errors"
	"math"
	"slices"

	"realmsmith/netcore/msg"
)

const (
	// maxPathPoints and maxPathSpan are what the message's packed offsets can carry, in yards for the span.
	maxPathPoints = 250
	maxPathSpan   = 127
)

// Path is a way for the server to move a unit.
type Path struct {
	Points []msg.Vector
	Walk   bool
	// Fly has clients draw a curve through the points, which may then be any distance apart.
	Fly bool
	// Speed is in yards a second; 0 is the unit's own.
	Speed float32
	// Facing, if not nil, is the orientation at the end.
	Facing *float32
}

// spline is a path under way. A unit's place on it is worked out when somebody asks.
type spline struct {
	id uint32
	// points begins where the unit set out.
	points          []msg.Vector
	length          float32
	facing          *float32
	flying          bool
	start, duration int64
}

// MoveAlong sets the unit on a path, and returns how many milliseconds that takes.
func (e *Entity) MoveAlong(path Path) (int64, error) {
	s := &spline{points: append([]msg.Vector{e.Place().Vector}, path.Points...), facing: path.Facing, flying: path.Fly}
	wire, err := describePath(path)
	if err != nil {
		return 0, err
	}
	for i, point := range path.Points {
		s.length += Distance(s.points[i], point)
	}
	speed := path.Speed
	if speed <= 0 && path.Walk {
		speed = e.speeds[Walk]
	} else if speed <= 0 {
		speed = e.speeds[Run]
	}
	env := e.World.env
	env.serial++
	s.id, s.start, s.duration = env.serial, env.Now(), max(1, int64(s.length/max(speed, minSpeed)*1000))
	e.spline = s
	e.movement.Flags &= modeFlags | msg.MovementFlagsWalkMode
	e.setWalking(path.Walk)

	wire.Start, wire.ID, wire.Duration = s.points[0], s.id, uint32(s.duration)
	e.broadcastSpline(wire)
	e.trackSpline()
	return s.duration, nil
}

// StopMoving ends a path where the unit is now.
func (e *Entity) StopMoving() {
	at := e.Place()
	if e.spline != nil {
		e.spline = nil
		e.broadcastSpline(msg.Spline{Start: at.Vector, Type: msg.SplineTypeStop})
	}
}

// Face turns a unit. Unless silent it also stops it, and viewers are told.
func (e *Entity) Face(orientation float32, silent bool) {
	at := e.Place()
	e.movement.Orientation = orientation
	if !silent {
		e.spline = nil
		e.broadcastSpline(msg.Spline{
			Start: at.Vector, Type: msg.SplineTypeFacingAngle, Angle: orientation,
			Flags: msg.SplineFlagsRunMode, Duration: 1, Destination: at.Vector,
		})
	}
}

func (e *Entity) broadcastSpline(wire msg.Spline) {
	e.broadcast(msg.SMSG_MONSTER_MOVE, &msg.ServerMonsterMove{GUID: e.GUID, Spline: wire}, nil)
}

func (e *Entity) setWalking(walk bool) {
	if e.Player != nil || walk == (e.movement.Flags&msg.MovementFlagsWalkMode != 0) {
		return
	}
	e.movement.Flags ^= msg.MovementFlagsWalkMode
	opcode := msg.SMSG_SPLINE_MOVE_SET_RUN_MODE
	if walk {
		opcode = msg.SMSG_SPLINE_MOVE_SET_WALK_MODE
	}
	e.broadcast(opcode, &msg.SplineMode{GUID: e.GUID}, nil)
}

// describePath returns what of a spline's message does not depend on the unit.
func describePath(path Path) (wire msg.Spline, err error) {
	points := path.Points
	if len(points) == 0 || len(points) > maxPathPoints {
		return wire, errors.New("a path has from 1 to 250 points")
	}
	if slices.ContainsFunc(points, func(point msg.Vector) bool { return !Place{Vector: point}.Valid() }) {
		return wire, ErrOffTheMap
	}
	// Real servers flag every spline as run; the unit's walk mode picks the animation.
	wire.Flags = msg.SplineFlagsRunMode
	if path.Facing != nil {
		wire.Type, wire.Angle = msg.SplineTypeFacingAngle, *path.Facing
	}
	if path.Fly {
		wire.Flags, wire.Points = wire.Flags|msg.SplineFlagsFlying, points
		return wire, nil
	}
	wire.Destination = points[len(points)-1]
	wire.Offsets, err = packOffsets(points)
	return wire, err
}

// packOffsets encodes the points on the way as quarter yards back from the last.
func packOffsets(points []msg.Vector) ([]uint32, error) {
	end := points[len(points)-1]
	quarters := func(yards float32, bits int) uint32 {
		return uint32(int32(math.Round(float64(yards)*4))) & (1<<bits - 1)
	}
	var offsets []uint32
	for _, point := range points[:len(points)-1] {
		if Distance(point, end) > maxPathSpan {
			return nil, errors.New("the points on the way must be within 127 yards of a path's end")
		}
		// A zero offset freezes the client.
		if packed := quarters(end.X-point.X, 11) | quarters(end.Y-point.Y, 11)<<11 | quarters(end.Z-point.Z, 10)<<22; packed != 0 {
			offsets = append(offsets, packed)
		}
	}
	return offsets, nil
}

func (s *spline) destination() msg.Vector { return s.points[len(s.points)-1] }

// active describes the spline to a client that comes into view. Clients interpolate with one extra
// point at each end.
func (s *spline) active(now int64) msg.ActiveSpline {
	active := msg.ActiveSpline{
		Elapsed: uint32(now - s.start), Duration: uint32(s.duration), ID: s.id, Destination: s.destination(),
		Points: slices.Concat([]msg.Vector{between(s.points[0], s.points[1], -1)}, s.points, []msg.Vector{s.destination()}),
	}
	if s.facing != nil {
		active.Flags, active.Angle = msg.SplineFlagsFinalAngle, *s.facing
	}
	if s.flying {
		active.Flags |= msg.SplineFlagsRunMode | msg.SplineFlagsFlying
	}
	return active
}

// followSpline moves the unit to where its spline has it now.
func (e *Entity) followSpline() {
	s := e.spline
	elapsed := min(e.World.env.Now()-s.start, s.duration)
	left := s.length * float32(elapsed) / float32(s.duration)
	for i := 1; i < len(s.points) && left >= 0; i++ {
		from, to := s.points[i-1], s.points[i]
		leg := Distance(from, to)
		if leg > 0 {
			e.movement.Position, e.movement.Orientation = between(from, to, min(1, left/leg)), Angle(from, to)
		}
		left -= leg
	}
	if elapsed == s.duration {
		e.spline, e.movement.Position = nil, s.destination()
		if s.facing != nil {
			e.movement.Orientation = *s.facing
		}
	}
}

// trackSpline has the world follow a spline tick by tick, unless it stays in one cell as most strolls do.
func (e *Entity) trackSpline() {
	if e.spline == nil || e.cell == nil || e.isTravelling {
		return
	}
	if e.Player != nil || slices.ContainsFunc(e.spline.points, func(point msg.Vector) bool { return !e.cell.key.holds(point) }) {
		e.isTravelling = true
		e.World.travelling = append(e.World.travelling, e)
	}
}

func (w *World) advanceTravellers() {
	w.travelling = slices.DeleteFunc(w.travelling, func(e *Entity) bool {
		e.relocate()
		e.isTravelling = e.spline != nil && e.cell != nil
		return !e.isTravelling
	})
}
