package world

import (
	"slices"

	"realmsmith/netcore/msg"
)

const (
	defaultLayer = 1
	// viewStep is how far a player moves before its view is centred on it again.
	viewStep = 10
	// viewSlack keeps a cell in view this much farther out than it came in.
	viewSlack = 25
)

// view is the cells that a player looks at.
type view struct {
	// centres are where the player and its viewpoint were. With no viewpoint the two are the same.
	centres [2]msg.Vector
	point   *Entity
	cells   []*cell
	has     map[*cell]struct{}
	layers  uint32
	// distance is the view distance when it was last centred.
	distance float32
}

// Sees reports whether the player's client has the entity. It is a pure function of cells, layers and
// reveals, so whatever changes one of those sends the difference and no list of known objects is kept.
func (p *Player) Sees(e *Entity) bool {
	return e == p.Entity || p.views(e.cell) && e.visibleTo(p)
}

func (p *Player) views(c *cell) bool {
	_, has := p.view.has[c]
	return has
}

func (e *Entity) visibleTo(viewer *Player) bool {
	return e.layers&viewer.view.layers != 0 || e.Player == viewer || slices.Contains(e.revealedTo, viewer.GUID)
}

// relocate brings cell and view in line with where the entity is now.
func (e *Entity) relocate() {
	if e.cell == nil {
		return
	}
	position := e.Place().Vector
	if from := e.cell; !from.key.holds(position) {
		to := e.World.cellAt(position)
		e.leaveCell()
		to.add(e)
		for _, viewer := range from.viewers {
			if !viewer.views(to) {
				viewer.hide(e)
			}
		}
		e.showTo(to.viewers, false, from)
	}
	if p := e.Player; p != nil && flatSquaredDistance(position, p.view.centres[0]) > viewStep*viewStep {
		p.centreView()
	}
	for _, p := range e.watchers {
		if flatSquaredDistance(position, p.view.centres[1]) > viewStep*viewStep {
			p.centreView()
		}
	}
}

func (p *Player) centreView() {
	w, centre := p.World, p.Place().Vector
	p.view.distance = w.env.viewDistance()
	far := p.view.distance + viewStep + viewSlack
	other := centre
	if p.view.point != nil {
		other = p.view.point.Place().Vector
	}
	p.view.centres = [2]msg.Vector{centre, other}
	p.view.cells = slices.DeleteFunc(p.view.cells, func(c *cell) bool {
		if min(flatSquaredDistance(c.key.centre(), centre), flatSquaredDistance(c.key.centre(), other)) <= far*far {
			return false
		}
		delete(p.view.has, c)
		w.removeViewer(c, p)
		for _, entity := range c.entities {
			p.hide(entity)
		}
		return true
	})
	p.viewAround(centre)
	if other != centre {
		p.viewAround(other)
	}
	p.forgetFarSensors()
}

func (p *Player) viewAround(centre msg.Vector) {
	w := p.World
	near := p.view.distance + viewStep
	keysAround(centre, near, func(key cellKey) {
		if flatSquaredDistance(key.centre(), centre) > near*near {
			return
		}
		if c := w.cell(key); !p.views(c) {
			p.view.has[c], p.view.cells = struct{}{}, append(p.view.cells, c)
			w.addViewer(c, p)
			for _, entity := range c.entities {
				p.show(entity)
			}
		}
	})
}

func (p *Player) show(e *Entity) { e.showTo([]*Player{p}, false, nil) }

func (p *Player) hide(e *Entity) {
	if e != p.Entity && e.visibleTo(p) {
		p.blocks.AddOutOfRange(e.GUID)
	}
}

// Layers returns the layers that the entity is on.
func (e *Entity) Layers() uint32 { return e.layers }

// SetLayers changes who sees the entity: those who see one of its layers.
func (e *Entity) SetLayers(layers uint32) {
	e.changeVisibility(func() { e.layers = layers })
}

// RevealTo lets one player see the entity whatever its layers, or ends that.
func (e *Entity) RevealTo(viewer *Player, revealed bool) {
	if revealed == slices.Contains(e.revealedTo, viewer.GUID) {
		return
	}
	e.changeVisibility(func() {
		if revealed {
			e.revealedTo = append(e.revealedTo, viewer.GUID)
		} else {
			e.revealedTo = without(e.revealedTo, viewer.GUID)
		}
	})
}

func (e *Entity) changeVisibility(change func()) {
	var viewers []*Player
	if e.cell != nil {
		viewers = e.cell.viewers
	}
	saw := make([]bool, len(viewers))
	for i, viewer := range viewers {
		saw[i] = e.visibleTo(viewer)
	}
	change()
	for i, viewer := range viewers {
		viewer.reconcile(e, saw[i])
	}
}

// SeesLayers returns the layers that the player sees.
func (p *Player) SeesLayers() uint32 { return p.view.layers }

// SetSeesLayers changes what the player sees.
func (p *Player) SetSeesLayers(layers uint32) {
	before := p.view.layers
	for _, c := range p.view.cells {
		for _, entity := range c.entities {
			p.view.layers = before
			saw := entity.visibleTo(p)
			p.view.layers = layers
			p.reconcile(entity, saw)
		}
	}
	p.view.layers = layers
}

// reconcile tells the client when an entity in its cells has come into or gone out of sight.
func (p *Player) reconcile(e *Entity, saw bool) {
	switch sees := e.visibleTo(p); {
	case sees && !saw:
		p.show(e)
	case saw && !sees:
		p.blocks.AddOutOfRange(e.GUID)
	}
}

func flatSquaredDistance(a, b msg.Vector) float32 {
	a.Z = b.Z
	return squaredDistance(a, b)
}
