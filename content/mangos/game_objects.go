package mangos

import (
	"cmp"

	"realmsmith/content"
)

// Types of game object.
const chest, goober, camera, fishingHole = 3, 10, 13, 25

func (im *importer) gameObjects() {
	im.scan("gameobject_template", func(r *record) { r.put(gameObject(r)) })
	im.scan("transports", func(r *record) { parent[content.GameObject](&r.verdict, r.id("entry")).Period = r.uint("period") })
	im.scanClient("Lock", 33, func(r *clientRecord) {
		const byItem, byMethod = 1, 2
		r.put(&content.Lock{ID: r.id(0), Keys: slots(8, func(n int) (content.LockKey, bool) {
			if r.Uint(n) == byItem {
				return content.LockKey{Item: r.id(8 + n)}, r.id(8+n) != 0
			}
			return content.LockKey{Method: r.Uint(8 + n), Rank: r.Uint(16 + n)}, r.Uint(n) == byMethod && r.Uint(8+n) != 0
		})})
	})
}

func gameObject(r *record) *content.GameObject {
	object := &content.GameObject{
		ID: r.id("entry"), Name: r.text("name"), Type: r.uint("type"), Display: r.uint("displayid"),
		Scale: cmp.Or(r.float("size"), 1), Faction: r.id("faction"), Flags: r.uint("flags"), Money: r.span("mingold", "maxgold"),
	}
	object.SetClientData([24]uint32(slots(24, func(n int) (uint32, bool) { return r.uint(nth("data#", n-1)), true })))
	switch object.Type {
	case chest:
		object.Loot, object.Uses = gameObjectLoot.id(r.id("data1")), r.span("data4", "data5")
	case fishingHole:
		object.Loot, object.Uses = gameObjectLoot.id(r.id("data1")), r.span("data2", "data3")
	}
	return object
}

// objectEvent returns the number of the event that using an object sends, or 0.
func objectEvent(object *content.GameObject) content.ID {
	switch object.Type {
	case chest:
		return content.ID(object.ClientData()[6])
	case goober, camera:
		return content.ID(object.ClientData()[2])
	default:
		return 0
	}
}
