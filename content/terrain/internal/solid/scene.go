package solid

import (
	"slices"

	"realmsmith/content/terrain/internal/geo"
)

// Placement stands a model in the world.
type Placement struct {
	// Name is that of the model's file, if it has one. Model is nil until it is read, and stays so if it is missing.
	Name  string
	Model *Model

	// isBuilding is false for trees, rocks and furniture, which have floors but hide nobody.
	isBuilding bool
	// nameSet tells apart the buildings that share a model.
	nameSet uint32
	origin  geo.Vec
	// axes are the directions of the model's own x, y and z.
	axes  [3]geo.Vec
	scale float32
}

func (p *Placement) toModel(point geo.Vec) geo.Vec {
	offset := point.Sub(p.origin).Times(1 / p.scale)
	return geo.Vec{X: offset.Dot(p.axes[0]), Y: offset.Dot(p.axes[1]), Z: offset.Dot(p.axes[2])}
}

func (p *Placement) toWorld(point geo.Vec) geo.Vec {
	return p.origin.Add(p.axes[0].Times(point.X).Add(p.axes[1].Times(point.Y)).Add(p.axes[2].Times(point.Z)).Times(p.scale))
}

func (p *Placement) bounds() geo.Box {
	own := p.Model.bounds
	box := geo.Around(p.toWorld(own.Low))
	for _, x := range [2]float32{own.Low.X, own.High.X} {
		for _, y := range [2]float32{own.Low.Y, own.High.Y} {
			box = box.Join(geo.Around(p.toWorld(geo.Vec{X: x, Y: y, Z: own.Low.Z}), p.toWorld(geo.Vec{X: x, Y: y, Z: own.High.Z})))
		}
	}
	return box
}

// Scene is the models of a tile, or of a whole map that has no open ground. It never changes.
type Scene struct {
	placements []Placement
	tree       geo.Tree
}

// NewScene keeps the placements that have a model.
func NewScene(placements []Placement) *Scene {
	placements = slices.DeleteFunc(placements, func(p Placement) bool { return p.Model == nil || !(p.scale > 0) })
	boxes := make([]geo.Box, len(placements))
	for i := range placements {
		boxes[i] = placements[i].bounds()
	}
	return &Scene{placements, geo.NewTree(boxes)}
}

// Hides reports whether a building stands between two points.
func (s *Scene) Hides(from, to geo.Vec) (hidden bool) {
	s.tree.Along(from, to, func(index int32) bool {
		if p := &s.placements[index]; p.isBuilding {
			_, _, hidden = p.Model.cast(p.toModel(from), p.toModel(to))
		}
		return !hidden
	})
	return hidden
}

// Floor is a spot on a model.
type Floor struct {
	At        geo.Vec
	placement *Placement
	room      uint32
}

// Floor returns the first model under a point and not below a height. With buildingsOnly it looks through furniture.
func (s *Scene) Floor(top geo.Vec, lowest float32, buildingsOnly bool) (floor Floor, found bool) {
	bottom := geo.Vec{X: top.X, Y: top.Y, Z: lowest}
	s.tree.Along(top, bottom, func(index int32) bool {
		p := &s.placements[index]
		if buildingsOnly && !p.isBuilding {
			return true
		}
		if share, room, met := p.Model.cast(p.toModel(top), p.toModel(bottom)); met {
			bottom = top.Towards(bottom, share)
			floor, found = Floor{bottom, p, room}, true
		}
		return true
	})
	return floor, found
}

// Room returns the numbers by which the client's WMOAreaTable knows a building's floor.
func (f Floor) Room() (building, nameSet, room uint32) {
	return f.placement.Model.building, f.placement.nameSet, f.placement.Model.rooms[f.room].id
}

// IsIndoors reports whether a building's floor is in a closed room.
func (f Floor) IsIndoors() bool {
	// A city's streets are not marked as outside, but as a place where one may ride.
	const outside, mayRide = 0x8, 0x8000
	return f.placement.Model.rooms[f.room].flags&(outside|mayRide) == 0
}

// Pool returns the liquid of a floor's own room. Its level may be under the floor.
func (f Floor) Pool() geo.Pool {
	at, basins := f.placement.toModel(f.At), f.placement.Model.basins
	for i := range basins {
		if b := &basins[i]; b.room == f.room {
			if level, wet := b.level(at); wet {
				return geo.Pool{Level: f.At.Z + (level-at.Z)*f.placement.scale, Kind: b.kind}
			}
		}
	}
	return geo.Pool{}
}
