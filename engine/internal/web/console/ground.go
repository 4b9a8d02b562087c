package console

import (
	"fmt"
	"math"

	"realmsmith/content"
	"realmsmith/content/terrain"
)

const (
	// reliefSide is the number of spots on a side of a relief: 64, and one more for its slopes.
	reliefSide = 65
	// maxReliefStep keeps one relief to a few tiles of terrain.
	maxReliefStep = 8
	sky           = 2000
)

// relief samples a square from above, for the map's backdrop.
func (c *Console) relief(r *call) (any, error) {
	mapID, err := r.number("map")
	if err != nil {
		return nil, err
	}
	var x, y, step float32
	if _, err := fmt.Sscanf(r.FormValue("from")+" "+r.FormValue("step"), "%f,%f %f", &x, &y, &step); err != nil || !onMap(x, y, step) || step <= 0 || step > maxReliefStep {
		return nil, invalid("from must be x,y, and step at most %d yards", maxReliefStep)
	}
	// One at a time, so that a map that is dragged about takes at most a core from the game.
	c.sampling.Lock()
	defer c.sampling.Unlock()
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	ground := c.Terrain.NewWaitingQuery().Map(mapID)
	heights, wet := []any{}, []int{}
	for i := 0; i < reliefSide*reliefSide && ground.Exists(); i++ {
		spot := terrain.Point{X: x + float32(i/reliefSide)*step, Y: y + float32(i%reliefSide)*step, Z: sky}
		var height any
		if floor, known := ground.Ground(spot); known {
			height, spot.Z = math.Round(float64(floor)*100)/100, floor
			if _, isWet := ground.Liquid(spot); isWet {
				wet = append(wet, i)
			}
		}
		heights = append(heights, height)
	}
	return object{"heights": heights, "wet": wet}, nil
}

// heightAt looks for a floor from the height of the nearest spawn upwards, which finds the one under a roof.
func (c *Console) heightAt(mapID content.ID, at terrain.Point) (height float32, source string) {
	const reach, step = 250, 2
	catalog, nearest, source := c.Game.Catalog(), math.Inf(1), "unknown"
	for _, id := range catalog.SpawnsIn(mapID, at.X-reach, at.Y-reach, at.X+reach, at.Y+reach) {
		spot := catalog.Spawn(id).Position
		if distance := math.Hypot(float64(spot.X-at.X), float64(spot.Y-at.Y)); distance < nearest {
			nearest, at.Z, source = distance, spot.Z, "nearest spawn"
		}
	}
	ground := c.Terrain.NewWaitingQuery().Map(uint32(mapID))
	for probe := at; ground.Exists() && probe.Z < sky; probe.Z += step {
		if floor, known := ground.Ground(probe); known {
			return floor, "terrain"
		}
	}
	return at.Z, source
}
