package world

const (
	// MaxSenseRadius bounds the cells that are searched for creatures that sense a player.
	MaxSenseRadius = 50
	// senseInterval is how often, in milliseconds, creatures look for each player.
	senseInterval = 400
)

// notice is a creature's answer to a player's approach: the distance at which to ask it again. It
// spares the rules a call on every step of a player that is near but of no interest.
type notice struct {
	radius float32
	epoch  uint32
}

// SenseRadius is how near a player must come for the creature to notice.
func (e *Entity) SenseRadius() float32 { return e.senseRadius }

// SetSenseRadius changes it; 0 notices nobody.
func (e *Entity) SetSenseRadius(radius float32) {
	e.listSensor(false)
	e.senseRadius = radius
	e.listSensor(true)
	e.senseEpoch++
}

// listSensor adds a creature that can notice players to the sensors of its cell, or takes it off.
func (e *Entity) listSensor(listed bool) {
	if e.cell == nil || e.senseRadius == 0 {
		return
	}
	sensors, key := e.World.sensors, e.cell.key
	if listed {
		sensors[key] = append(sensors[key], e)
	} else if sensors[key] = without(sensors[key], e); len(sensors[key]) == 0 {
		delete(sensors, key)
	}
}

// ResetSenses forgets what the creature has noticed, or who has noticed the player.
func (e *Entity) ResetSenses() {
	e.senseEpoch++
	if e.Player != nil {
		clear(e.Player.noticed)
	}
}

func (p *Player) beSensed() {
	w := p.World
	if w.env.Now() < p.nextSensed {
		return
	}
	p.nextSensed = w.env.Now() + senseInterval
	position := p.Place().Vector
	var near []*Entity
	keysAround(position, MaxSenseRadius+cellSlack, func(key cellKey) {
		for _, creature := range w.sensors[key] {
			if radius := p.noticeRadius(creature); radius > 0 && squaredDistance(creature.Place().Vector, position) <= radius*radius {
				near = append(near, creature)
			}
		}
	})
	// Rules may remove creatures, so they run only once the cells have been read.
	for _, creature := range near {
		if epoch := creature.senseEpoch; creature.cell != nil {
			p.noticed[creature] = notice{w.env.Rules.Noticed(creature, p), epoch}
		}
	}
}

func (p *Player) noticeRadius(creature *Entity) float32 {
	if earlier, ok := p.noticed[creature]; ok && earlier.epoch == creature.senseEpoch {
		return min(earlier.radius, creature.senseRadius)
	}
	return creature.senseRadius
}

func (p *Player) forgetFarSensors() {
	for creature := range p.noticed {
		if creature.cell == nil || Distance(creature.Place().Vector, p.view.centres[0]) > creature.senseRadius+viewStep {
			delete(p.noticed, creature)
		}
	}
}
