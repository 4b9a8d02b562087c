package play

import (
	"math"
	"net/http"

	"realmsmith/content"
	"realmsmith/content/terrain"
)

const (
	// patchSide is the number of spots, a yard apart, on a side of a patch: 32 and a border for shading.
	patchSide = 34
	// maxFloors is generous, since ceilings and beams count too.
	maxFloors = 16
	// lowering brings a line of sight down from the eyes to below a window's sill.
	lowering = 0.9
)

// The flags of a floor, as game/ground.js reads them.
const (
	built = 1 << iota
	burning
	wallToNorth
	wallToWest
	prop
)

// surveyor answers one question about terrain at a time, so that browsers cannot take more than a core from the game.
type surveyor struct {
	catalog func() *content.Catalog
	// idle holds the query while nobody uses it.
	idle chan *terrain.Query
}

func newSurveyor(options Options) surveyor {
	s := surveyor{options.Catalog, make(chan *terrain.Query, 1)}
	s.idle <- options.Terrain.NewWaitingQuery()
	return s
}

func (s surveyor) survey(r *http.Request, ask func(*terrain.Map) any) (any, error) {
	mapID, err := parseID(r.PathValue("map"))
	if err != nil {
		return nil, err
	}
	select {
	case query := <-s.idle:
		defer func() { s.idle <- query }()
		return ask(query.Map(uint32(mapID))), nil
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
}

// patch describes a square of ground from its corner with the least x and y. It is null if the map has no terrain.
func (s surveyor) patch(r *http.Request) (any, error) {
	corner, err := coordinates(r, "corner", 2)
	if err != nil {
		return nil, err
	}
	return s.survey(r, func(ground *terrain.Map) any {
		if !ground.Exists() {
			return nil
		}
		spots := make([][][3]int, 0, patchSide*patchSide)
		for row := range patchSide {
			for column := range patchSide {
				spots = append(spots, describeSpot(ground, corner[0]+float32(row), corner[1]+float32(column)))
			}
		}
		var area content.ID
		middle := terrain.Point{X: corner[0] + patchSide/2, Y: corner[1] + patchSide/2}
		if floors := ground.Floors(middle.X, middle.Y, 1); len(floors) > 0 {
			middle.Z = floors[0].Height
			area = ground.Area(middle, s.catalog())
		}
		return object{"area": area, "spots": spots}
	})
}

// describeSpot lists the floors from the top down, each as its height, the depth of the liquid on it, and its flags.
// Lengths are in hundredths of a yard.
func describeSpot(ground *terrain.Map, x, y float32) [][3]int {
	hundredths := func(yards float32) int { return int(math.Round(float64(yards) * 100)) }
	floors := [][3]int{}
	for _, floor := range ground.Floors(x, y, maxFloors) {
		here := terrain.Point{X: x, Y: y, Z: floor.Height}
		liquid, wet := ground.Liquid(here)
		depth, flags := 0, 0
		if wet {
			depth = hundredths(liquid.Depth)
		}
		if floor.Built {
			flags |= built
		}
		if wet && liquid.Kind.String() == "magma" {
			flags |= burning
		}
		if floor.Prop {
			flags |= prop
		}
		if isWalledOff(ground, here, terrain.Point{X: x + 1, Y: y, Z: here.Z}) {
			flags |= wallToNorth
		}
		if isWalledOff(ground, here, terrain.Point{X: x, Y: y + 1, Z: here.Z}) {
			flags |= wallToWest
		}
		floors = append(floors, [3]int{hundredths(floor.Height), depth, flags})
	}
	return floors
}

func isWalledOff(ground *terrain.Map, from, to terrain.Point) bool {
	return !ground.CanSee(from, to) || !ground.CanSee(from.Raised(-lowering), to.Raised(-lowering))
}

// path is the way that a creature would take, without its start. It is empty if there is none.
func (s surveyor) path(r *http.Request) (any, error) {
	from, err := coordinates(r, "from", 3)
	if err != nil {
		return nil, err
	}
	to, err := coordinates(r, "to", 3)
	if err != nil {
		return nil, err
	}
	return s.survey(r, func(ground *terrain.Map) any {
		points := []object{}
		for _, p := range ground.Path(terrain.Point{X: from[0], Y: from[1], Z: from[2]}, terrain.Point{X: to[0], Y: to[1], Z: to[2]}) {
			points = append(points, object{"x": p.X, "y": p.Y, "z": p.Z})
		}
		return points
	})
}
