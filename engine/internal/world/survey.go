package world

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"realmsmith/engine/internal/seam"
	"realmsmith/netcore/update"
)

// maxSurveyed keeps a look at a whole continent within a small part of a tick.
const maxSurveyed = 2000

var kindNames = map[update.Kind]string{
	update.Unit: "creature", update.Player: "player", update.GameObject: "gameObject",
	update.DynamicObject: "dynamicObject", update.Corpse: "corpse",
}

// Count says what the world holds.
func (w *World) Count() seam.WorldCount {
	count := seam.WorldCount{WorldID: seam.WorldID{Map: w.Map, Instance: w.Instance}, Entities: len(w.entities)}
	for _, p := range w.players {
		c := &p.Character
		count.Players = append(count.Players, seam.Resident{Marker: p.Marker(), Account: c.Account, Zone: c.Zone, Race: c.Race, Class: c.Class})
	}
	return count
}

// Survey lists what is in a rectangle. When that is too much, players come first.
func (w *World) Survey(area seam.Survey) seam.View {
	within := func(x, y, margin float32) bool {
		return x+margin >= area.MinX && x <= area.MaxX && y+margin >= area.MinY && y <= area.MaxY
	}
	var found []*Entity
	for _, e := range w.entities {
		if at := e.Place(); e.cell != nil && within(at.X, at.Y, 0) {
			found = append(found, e)
		}
	}
	// Players have the lowest guids.
	slices.SortFunc(found, func(a, b *Entity) int { return cmp.Compare(a.GUID, b.GUID) })
	view := seam.View{CellSize: cellSize, Omitted: max(0, len(found)-maxSurveyed)}
	for _, e := range found[:len(found)-view.Omitted] {
		view.Entities = append(view.Entities, e.Marker())
	}
	for key, c := range w.cells {
		if x, y := float32(key.x)*cellSize, float32(key.y)*cellSize; c.awake && within(x, y, cellSize) {
			view.Awake = append(view.Awake, [2]float32{x, y})
		}
	}
	return view
}

// Marker describes the entity for a map.
func (e *Entity) Marker() seam.Marker {
	at := e.Place()
	marker := seam.Marker{
		GUID: fmt.Sprintf("%#x", e.GUID), Kind: kindNames[e.Kind], Entry: e.Get(update.ObjectEntry), Spawn: e.SpawnID,
		X: at.X, Y: at.Y, Z: at.Z, Orientation: at.Orientation,
	}
	if e.Player != nil {
		marker.Name = e.Player.Character.Name
	}
	if e.IsUnit() {
		marker.Level, marker.Health, marker.MaxHealth = e.Get(update.UnitLevel), e.Get(update.UnitHealth), e.Get(update.UnitMaxHealth)
		if target := e.guidAt(update.UnitTarget); target != 0 {
			marker.Target = fmt.Sprintf("%#x", target)
		}
	}
	if s := e.spline; s != nil {
		covered := s.length * float32(e.World.env.Now()-s.start) / float32(s.duration)
		for i, point := range s.points[1:] {
			if covered -= Distance(s.points[i], point); covered < 0 {
				marker.Path = append(marker.Path, [2]float32{point.X, point.Y})
			}
		}
	}
	return marker
}

func (e *Entity) guidAt(slot uint16) uint64 { return uint64(e.Get(slot+1))<<32 | uint64(e.Get(slot)) }

// Fields lists the update fields that are not zero. One of several elements is written as index: value.
func (e *Entity) Fields() (fields []seam.NamedText) {
	for i := range update.Fields {
		field, width := &update.Fields[i], uint16(1)
		if field.Type == update.GUID {
			width = 2
		}
		var elements []string
		for offset := uint16(0); e.Kind.Has(field) && offset < field.Size; offset += width {
			if text := e.slotText(field.Type, field.Slot+offset); text != "" && field.Size == width {
				elements = append(elements, text)
			} else if text != "" {
				elements = append(elements, fmt.Sprintf("%d: %s", offset/width, text))
			}
		}
		if elements != nil {
			fields = append(fields, seam.NamedText{Name: field.Name, Value: strings.Join(elements, ", ")})
		}
	}
	return fields
}

func (e *Entity) slotText(holds update.Type, slot uint16) string {
	switch word := e.Get(slot); {
	case holds == update.GUID && e.guidAt(slot) != 0:
		return fmt.Sprintf("%#x", e.guidAt(slot))
	case word == 0:
		return ""
	case holds == update.Float:
		return fmt.Sprint(math.Float32frombits(word))
	case holds == update.Bytes:
		return fmt.Sprint([4]byte{byte(word), byte(word >> 8), byte(word >> 16), byte(word >> 24)})
	case holds == update.Shorts:
		return fmt.Sprint([]uint16{uint16(word), uint16(word >> 16)})
	default:
		return fmt.Sprint(word)
	}
}
