package mangos

import (
	"cmp"

	"realmsmith/content"
)

func (im *importer) gameObjects() {
	im.scan("gameobject_template", func(r *record) { r.put(gameObject(r)) })
}

func gameObject(r *record) *content.GameObject {
	object := &content.GameObject{
		ID: r.id("entry"), Name: r.text("name"), Type: r.uint("type"), Display: r.uint("displayid"),
		Scale: cmp.Or(r.float("size"), 1), Faction: r.id("faction"), Flags: r.uint("flags"), Money: r.span("mingold", "maxgold"),
		Data: slots(24, func(n int) (uint32, bool) { return r.uint(nth("data#", n-1)), true }),
	}
	const chest, fishingHole = 3, 25
	if object.Type == chest || object.Type == fishingHole {
		object.Loot = gameObjectLoot.id(r.id("data1"))
	}
	for len(object.Data) > 0 && object.Data[len(object.Data)-1] == 0 {
		object.Data = object.Data[:len(object.Data)-1]
	}
	return object
}
