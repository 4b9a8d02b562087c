package console

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"realmsmith/content"
	"realmsmith/engine/internal/seam"
)

// mapEdge is a little over half the side of a map.
const mapEdge = 17100

func (c *Console) census(r *call) (worlds []seam.WorldCount, _ error) {
	for _, worker := range c.Game.Bus().EachWorker() {
		counts, err := ask[[]seam.WorldCount](c, r, worker, seam.Census{})
		if err != nil {
			return nil, err
		}
		worlds = append(worlds, counts...)
	}
	slices.SortFunc(worlds, func(a, b seam.WorldCount) int {
		return cmp.Or(cmp.Compare(a.Map, b.Map), cmp.Compare(a.Instance, b.Instance))
	})
	return worlds, nil
}

func (c *Console) listWorlds(r *call) (any, error) {
	worlds, err := c.census(r)
	listed := []object{}
	for _, world := range worlds {
		described := object{"map": world.Map, "instance": world.Instance, "entities": world.Entities, "players": len(world.Players)}
		if len(world.Players) > 0 {
			described["centre"] = [2]float32{world.Players[0].X, world.Players[0].Y}
		}
		listed = append(listed, described)
	}
	return listed, err
}

func (r *call) number(name string) (uint32, error) {
	number, err := strconv.ParseUint(r.PathValue(name), 10, 32)
	if err != nil {
		return 0, invalid("the %s must be a number", name)
	}
	return uint32(number), nil
}

func (r *call) world() (seam.WorldID, error) {
	mapID, badMap := r.number("map")
	instance, badInstance := r.number("instance")
	return seam.WorldID{Map: mapID, Instance: instance}, cmp.Or(badMap, badInstance)
}

// area is the whole map unless the request names a part.
func (r *call) area() (seam.Survey, error) {
	area := seam.Survey{MinX: -mapEdge, MinY: -mapEdge, MaxX: mapEdge, MaxY: mapEdge}
	if text := r.FormValue("area"); text != "" {
		if _, err := fmt.Sscanf(text, "%f,%f,%f,%f", &area.MinX, &area.MinY, &area.MaxX, &area.MaxY); err != nil || !onMap(area.MinX, area.MinY, area.MaxX, area.MaxY) {
			return area, invalid("area must be minX,minY,maxX,maxY, each within ±%d", mapEdge)
		}
	}
	return area, nil
}

// onMap is false for NaN as well.
func onMap(coordinates ...float32) bool {
	return !slices.ContainsFunc(coordinates, func(n float32) bool { return cmp.Less(n, -mapEdge) || n > mapEdge })
}

func parseGUID(text string) (uint64, error) {
	guid, err := strconv.ParseUint(text, 0, 64)
	if err != nil {
		return 0, invalid("a guid looks like 0x1f")
	}
	return guid, nil
}

func (c *Console) survey(r *call) (any, error) {
	world, badWorld := r.world()
	area, badArea := r.area()
	if err := cmp.Or(badWorld, badArea); err != nil {
		return nil, err
	}
	area.WorldID = world
	view, err := askWorld[seam.View](c, r, world, area)
	view.Entities, view.Awake = list(view.Entities), list(view.Awake)
	for i := range view.Entities {
		c.name(&view.Entities[i])
	}
	return view, err
}

var kindsOfEntity = map[string]content.Kind{"creature": content.KindCreature, "gameObject": content.KindGameObject}

// name is done here to spare the worker.
func (c *Console) name(marker *seam.Marker) {
	if kind := kindsOfEntity[marker.Kind]; kind != "" {
		marker.Name = c.Game.Catalog().Describe(kind, content.ID(marker.Entry)).Name
	}
}

func (c *Console) inspect(r *call) (any, error) {
	world, badWorld := r.world()
	guid, badGUID := parseGUID(r.PathValue("guid"))
	if err := cmp.Or(badWorld, badGUID); err != nil {
		return nil, err
	}
	found, err := askWorld[seam.Inspection](c, r, world, seam.Inspect{WorldID: world, GUID: guid})
	c.name(&found.Marker)
	found.Sources = slices.Concat(list(found.Sources), c.dataSources(kindsOfEntity[found.Kind], found.Entry), c.dataSources(content.KindSpawn, found.Spawn))
	found.Sources, found.States, found.Timers, found.Tables = list(found.Sources), list(found.States), list(found.Timers), list(found.Tables)
	for i, table := range found.Tables {
		found.Tables[i].Columns, found.Tables[i].Rows = list(table.Columns), list(table.Rows)
	}
	return found, err
}

// dataSources has, for each file that sets a field of a row, the first line that does.
func (c *Console) dataSources(kind content.Kind, id uint32) (sources []seam.Source) {
	for _, field := range c.explainRow(kind, content.ID(id)) {
		for _, layer := range field.SetBy {
			index := slices.IndexFunc(sources, func(known seam.Source) bool { return known.File == layer.File })
			if index >= 0 {
				sources[index].Line = min(sources[index].Line, layer.Line)
			} else if layer.File != "" {
				sources = append(sources, seam.Source{Role: string(kind) + " data", File: layer.File, Line: layer.Line})
			}
		}
	}
	return sources
}

type evalRequest struct {
	// World is nil for the realm.
	World            *seam.WorldID
	Pack, Code, Self string
}

func (c *Console) evaluate(r *call, wanted evalRequest) (any, error) {
	self, err := parseGUID(cmp.Or(wanted.Self, "0"))
	if err != nil {
		return nil, err
	}
	order := seam.Evaluate{Pack: cmp.Or(wanted.Pack, "core"), Code: wanted.Code, Self: self}
	// Not the code, which may hold anything.
	record := func(where string) { c.record(r, "ran code", "in", where, "pack", order.Pack) }
	if wanted.World == nil {
		record("realm")
		return ask[seam.Evaluation](c, r, c.Game.Bus().ToRealm(), order)
	}
	order.WorldID = *wanted.World
	if err := c.checkOpenable(r, order.WorldID); err != nil {
		return nil, err
	}
	record(fmt.Sprintf("world %d/%d", order.Map, order.Instance))
	return askWorld[seam.Evaluation](c, r, order.WorldID, order)
}

// checkOpenable lets code load the world that everybody shares. Which instances there are is up to the rules.
func (c *Console) checkOpenable(r *call, id seam.WorldID) error {
	if row := content.Get[content.Map](c.Game.Catalog(), content.ID(id.Map)); row != nil && row.Type == "world" && id.Instance == 0 {
		return nil
	}
	worlds, err := c.census(r)
	if err == nil && !slices.ContainsFunc(worlds, func(world seam.WorldCount) bool { return world.WorldID == id }) {
		return missing("instance %d of map %d is not running", id.Instance, id.Map)
	}
	return err
}
