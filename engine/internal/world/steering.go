package world

// Viewpoint returns the entity that the player also sees around, or nil.
func (p *Player) Viewpoint() *Entity { return p.view.point }

// SetViewpoint has the player see around an entity of its world as well as around itself. Nil ends that,
// and so does the entity's removal.
func (p *Player) SetViewpoint(point *Entity) {
	p.dropViewpoint()
	if point != nil {
		p.view.point, point.watchers = point, append(point.watchers, p)
	}
	if p.cell != nil {
		p.centreView()
	}
}

func (p *Player) dropViewpoint() {
	if point := p.view.point; point != nil {
		p.view.point, point.watchers = nil, without(point.watchers, p)
	}
}

// Steered returns the creature that the player's client may move, or nil.
func (p *Player) Steered() *Entity { return p.control.steered }

// Steer lets the player's client move a creature, from when it says that it has begun to. Nil ends that.
func (p *Player) Steer(creature *Entity) {
	if former := p.control.steered; former != nil {
		former.steerer = nil
		former.movement.Flags &= modeFlags
	}
	p.control.steered = creature
	if creature != nil {
		if creature.steerer != nil {
			creature.steerer.Steer(nil)
		}
		creature.steerer = p
	}
}

// mover returns the unit that the client's moves are about, or nil if it may not move the one that it names.
func (p *Player) mover() *Entity {
	c := &p.control
	switch {
	case c.activeMover == 0 || c.activeMover == p.GUID:
		return p.Entity
	case c.steered != nil && c.steered.GUID == c.activeMover:
		return c.steered
	}
	return nil
}

// pilot returns the player whose client moves the unit, or nil.
func (e *Entity) pilot() *Player {
	if e.Player != nil {
		return e.Player
	}
	return e.steerer
}

// releaseObservers is for an entity that is being removed.
func (e *Entity) releaseObservers() {
	if e.steerer != nil {
		e.steerer.Steer(nil)
	}
	for len(e.watchers) > 0 {
		e.watchers[0].SetViewpoint(nil)
	}
}
