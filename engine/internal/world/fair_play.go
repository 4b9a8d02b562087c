package world

import (
	"math"
	"slices"

	"realmsmith/engine/internal/saved"
	"realmsmith/netcore/msg"
)

const (
	// speedLeeway allows for clocks that drift, and for slopes.
	speedLeeway = 1.15
	// longestLag is the seconds of travel that may arrive at once, after a stall of the network.
	longestLag = 10
	// longestStride is the seconds of travel between two reports. A client makes one every half second.
	longestStride = 3
	// strideSlack, in yards, is for rounding and for a step onto a ledge.
	strideSlack = 2
	rootedSlack = 0.5
	// longestRise is the milliseconds for which a leap or a throw may stay above where it began, lag included.
	longestRise = 15_000
	// liftSpeed is the most that a lift or a tram makes, in yards a second.
	liftSpeed = 60
	// offenceInterval is how often, in milliseconds, the same player's offences are reported.
	offenceInterval = 10_000

	flyingFlags = msg.MovementFlagsFlying | msg.MovementFlagsCanFly | msg.MovementFlagsLevitating
)

// fairPlay is what a client's movement is held to. It goes by the server's clock, which no client can hurry.
type fairPlay struct {
	// credit is the yards that it may yet travel, as of creditAt.
	credit   float32
	creditAt int64
	// carried is a speed that it had or was thrown with, and keeps until it stands on the ground again.
	carried float32
	// unsureUntil is when it must have heard of the latest order.
	unsureUntil int64
	// leftGroundAt and leftHeight are where the present leap began.
	leftGroundAt int64
	leftHeight   float32
	reportedAt   int64
}

func (e *Entity) topSpeed() float32 { return slices.Max(e.speeds[:]) }

// carry lets a client keep a speed until it has heard that it is slower, and has landed.
func (p *Player) carry(speed float32) { p.fair.carried = max(p.fair.carried, speed) }

// offence says what is wrong with a move of a unit, or returns "".
func (p *Player) offence(unit *Entity, info *msg.MovementInfo) string {
	f, before, now := &p.fair, &unit.movement, p.World.env.Now()
	speed, seconds := max(unit.topSpeed(), f.carried)*speedLeeway, float32(now-f.creditAt)/1000
	f.credit, f.creditAt = min(f.credit+speed*seconds, speed*longestLag), now
	airborne, wasAirborne := info.Flags&airborneFlags != 0, before.Flags&airborneFlags != 0
	settled := now > f.unsureUntil && !airborne && !wasAirborne
	if settled {
		f.carried = 0
	}
	riding := before.Flags&msg.MovementFlagsOnTransport != 0
	if !wasAirborne || riding {
		f.leftGroundAt, f.leftHeight = now, before.Position.Z
	}
	level := float32(math.Sqrt(float64(flatSquaredDistance(before.Position, info.Position))))
	stride := max(level, info.Position.Z-before.Position.Z)
	if riding {
		// A passenger who stands still reports nothing. mayRide has vouched for a place on a ship.
		if carrier := p.World.Find(before.Transport.GUID); carrier == nil || carrier.transport.period != 0 {
			return ""
		}
		level, stride = 0, max(0, stride-liftSpeed*max(seconds, 1))
	}
	switch {
	case info.Flags&^before.Flags&flyingFlags != 0, airborne && info.Position.Z >= f.leftHeight && now-f.leftGroundAt > longestRise:
		return "flying"
	case before.Flags&msg.MovementFlagsRoot != 0 && settled && level > rootedSlack:
		return "moving while rooted"
	case stride > speed*longestStride+strideSlack:
		return "teleporting"
	case stride > f.credit+strideSlack:
		return "moving too fast"
	}
	f.credit -= stride
	return ""
}

// playsFair puts the unit back, unless the move is allowed. Staff may move as they like.
func (p *Player) playsFair(unit *Entity, info *msg.MovementInfo) bool {
	env := p.World.env
	if env.Offended == nil || p.Access > saved.Player {
		return true
	}
	offence := p.offence(unit, info)
	if offence == "" {
		return true
	}
	if env.Now()-p.fair.reportedAt >= offenceInterval {
		p.fair.reportedAt = env.Now()
		env.Offended(p, offence)
	}
	back := unit.Place()
	back.Z = min(back.Z, p.fair.leftHeight)
	unit.Teleport(back)
	return false
}
