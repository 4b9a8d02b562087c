package terrain

import (
	"slices"

	"realmsmith/content"
)

// Area returns the area that a point is in, or 0 if that is unknown.
func (m *Map) Area(p Point, catalog *content.Catalog) content.ID {
	t, pending := m.tileAt(p)
	if pending {
		return 0
	}
	f, standing := t.footing(p, true)
	if f.onModel {
		building, nameSet, room := f.floor.Room()
		if area := areaOfRoom(catalog, content.Room{Building: building, NameSet: nameSet, Group: room}); area != 0 {
			return area
		}
	}
	if t.surface != nil {
		if number, isID, known := t.surface.Area(p); known && !isID {
			return m.areaOfBit(catalog, number)
		} else if known && content.Get[content.Area](catalog, content.ID(number)) != nil {
			return content.ID(number)
		}
	}
	if row := catalog.Map(content.ID(m.id)); row != nil && standing {
		return row.Zone
	}
	return 0
}

func areaOfRoom(catalog *content.Catalog, room content.Room) content.ID {
	for _, id := range catalog.Find("areasInBuilding", content.ID(room.Building)) {
		if slices.Contains(content.Get[content.Area](catalog, id).Rooms, room) {
			return id
		}
	}
	return 0
}

// areaOfBit prefers this map's area, since a few bits are used twice.
func (m *Map) areaOfBit(catalog *content.Catalog, bit uint16) (found content.ID) {
	for _, id := range catalog.Find("areasByExploreBit", content.ID(bit)) {
		if found == 0 || content.Get[content.Area](catalog, id).Map == content.ID(m.id) {
			found = id
		}
	}
	return found
}
