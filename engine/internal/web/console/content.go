package console

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"realmsmith/content"
	"realmsmith/content/terrain"
)

const maxSpawns = 2000

func (c *Console) search(r *call) (_ any, err error) {
	var kind content.Kind
	if name := r.FormValue("kind"); name != "" {
		if kind, err = content.KindNamed(name); err != nil {
			return nil, invalid("%w", err)
		}
	}
	catalog, text := c.Game.Catalog(), strings.TrimSpace(r.FormValue("search"))
	matches := catalog.Search(kind, text)
	total := len(matches)
	if text == "" && kind != "" {
		ids := catalog.IDs(kind)
		total = len(ids)
		for _, id := range ids[:min(total, maxListed)] {
			matches = append(matches, catalog.Describe(kind, id))
		}
	}
	var kinds []content.Kind
	for _, info := range content.Kinds() {
		kinds = append(kinds, info.Kind)
	}
	return object{"matches": list(matches[:min(total, maxListed)]), "total": total, "kinds": kinds}, nil
}

type explainedField struct {
	Key   string  `json:"key"`
	Value string  `json:"value"`
	SetBy []layer `json:"setBy"`
}

// layer has a file if it is a pack.
type layer struct {
	Name string `json:"name"`
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
}

var packLayer = regexp.MustCompile(`^(\S+) \((.+):(\d+)\)$`)

func (c *Console) explainRow(kind content.Kind, id content.ID) (fields []explainedField) {
	if kind == "" {
		return nil
	}
	packs := c.Game.Status().Packs
	for _, field := range c.Game.Catalog().Explain(kind, id) {
		explained := explainedField{Key: field.Key, Value: field.Value}
		for _, text := range field.SetBy {
			set := layer{Name: text}
			if match := packLayer.FindStringSubmatch(text); match != nil {
				line, _ := strconv.Atoi(match[3]) // digits
				set = layer{match[1], nameInPack(packs, match[2]), line}
			}
			explained.SetBy = append(explained.SetBy, set)
		}
		fields = append(fields, explained)
	}
	return fields
}

// row finds the row that a number or a "pack:name" refers to.
func (c *Console) row(kindName, ref string) (content.Match, error) {
	kind, err := content.KindNamed(kindName)
	if err != nil {
		return content.Match{}, invalid("%w", err)
	}
	catalog := c.Game.Catalog()
	id, found := catalog.Resolve(kind, ref)
	if number, err := strconv.ParseUint(ref, 10, 32); err == nil {
		id, found = content.ID(number), catalog.Row(kind, content.ID(number)) != nil
	}
	if !found {
		return content.Match{}, missing("there is no %s %s", kind, ref)
	}
	return catalog.Describe(kind, id), nil
}

func (c *Console) explain(r *call) (any, error) {
	row, err := c.row(r.PathValue("kind"), r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	explained := object{"kind": row.Kind, "id": row.ID, "key": row.Key, "name": row.Name, "fields": list(c.explainRow(row.Kind, row.ID))}
	if spawn, ok := c.Game.Catalog().Row(row.Kind, row.ID).(*content.Spawn); ok {
		explained["place"] = object{"map": spawn.Map, "x": spawn.Position.X, "y": spawn.Position.Y}
	}
	return explained, nil
}

func (c *Console) listMaps(*call) (any, error) {
	catalog, maps := c.Game.Catalog(), []object{}
	starts := map[content.ID]content.Position{}
	for _, id := range catalog.IDs(content.KindOf[content.Start]()) {
		start := content.Get[content.Start](catalog, id)
		starts[start.Map] = cmp.Or(starts[start.Map], start.Position)
	}
	for _, id := range catalog.IDs(content.KindMap) {
		row, spawns := content.Get[content.Map](catalog, id), catalog.SpawnsIn(id, -mapEdge, -mapEdge, mapEdge, mapEdge)
		centre, hasStart := starts[id]
		if !hasStart && len(spawns) > 0 {
			centre = catalog.Spawn(spawns[0]).Position
		}
		maps = append(maps, object{"id": id, "name": row.Name, "type": row.Type, "spawns": len(spawns), "centre": [2]float32{centre.X, centre.Y}})
	}
	return maps, nil
}

// listSpawns thins out what is too many, evenly.
func (c *Console) listSpawns(r *call) (any, error) {
	mapID, badMap := r.number("map")
	area, badArea := r.area()
	if err := cmp.Or(badMap, badArea); err != nil {
		return nil, err
	}
	catalog, spawns := c.Game.Catalog(), []object{}
	ids := catalog.SpawnsIn(content.ID(mapID), area.MinX, area.MinY, area.MaxX, area.MaxY)
	for i := 0; i < len(ids); i += (len(ids)-1)/maxSpawns + 1 {
		spawn, waypoints := catalog.Spawn(ids[i]), [][2]float32{}
		for _, point := range spawn.Waypoints {
			waypoints = append(waypoints, [2]float32{point.Position.X, point.Position.Y})
		}
		spawns = append(spawns, object{
			"id": spawn.ID, "name": catalog.Describe(content.KindSpawn, spawn.ID).Name, "isCreature": spawn.Creature != 0,
			"x": spawn.Position.X, "y": spawn.Position.Y, "wander": spawn.Wander, "waypoints": waypoints,
		})
	}
	return object{"spawns": spawns, "total": len(ids)}, nil
}

var notInKey = regexp.MustCompile(`[^a-z0-9]+`)

// newSpawn writes a spawn for a pack's data file.
func (c *Console) newSpawn(r *call) (any, error) {
	onto, err := c.row(string(content.KindMap), r.PathValue("map"))
	if err != nil {
		return nil, err
	}
	var at terrain.Point
	if _, err := fmt.Sscanf(r.FormValue("at"), "%f,%f", &at.X, &at.Y); err != nil || !onMap(at.X, at.Y) {
		return nil, invalid("at must be x,y, each within ±%d", mapEdge)
	}
	kind := content.KindCreature
	if r.FormValue(string(content.KindGameObject)) != "" {
		kind = content.KindGameObject
	}
	name, ref := "new", `"pack:name"  # choose one`
	if given := r.FormValue(string(kind)); given != "" {
		row, err := c.row(string(kind), given)
		if err != nil {
			return nil, err
		}
		name, ref = cmp.Or(strings.Trim(notInKey.ReplaceAllString(strings.ToLower(row.Name), "_"), "_0123456789"), name), refTo(row)
	}
	height, source := c.heightAt(onto.ID, at)
	text := fmt.Sprintf("[spawn.%s_%.0f_%.0f]\n%s = %s\nmap = %s\nposition = [%.1f, %.1f, %.2f]\norientation = 0\n",
		name, math.Abs(float64(at.X)), math.Abs(float64(at.Y)), kind, ref, refTo(onto), at.X, at.Y, height)
	return object{"toml": text, "height": source}, nil
}

func refTo(row content.Match) string {
	if row.Key != "" {
		return strconv.Quote(row.Key)
	}
	return fmt.Sprint(row.ID)
}
