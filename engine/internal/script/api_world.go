package script

import (
	"slices"

	"github.com/dop251/goja"

	"realmsmith/content"
	"realmsmith/engine/internal/world"
	"realmsmith/netcore/update"
)

func worldAPI() class {
	return class{
		name: "World", kind: "world", parent: ownerClass,
		doc:   "One instance of a map. Its state is saved; its timers last until it is unloaded.",
		types: terrainTypes,
		members: slices.Concat([]member{
			getter("map: number", "The number of its map.", func(o *handle) uint32 { return o.world().Map }),
			getter("instance: number", "Which of its map's worlds it is. The one that everybody shares is 0.",
				func(o *handle) uint32 { return o.world().Instance }),
			action("unload(): void", "Saves and ends it, unless a player is in it or enters first. The next to enter starts it again.",
				func(o *handle, _ arguments) { o.world().Closing = len(o.world().Players()) == 0 }),
			method("find(guid: GuidLike): Entity | null", "An entity of this world.",
				func(o *handle, a arguments) goja.Value { return a.entityValue(o.world().Find(a.at(0).guid())) }),
			method("spawned(spawnId: number): Entity | null", "The entity that was made for a spawn, while it exists.",
				func(o *handle, a arguments) goja.Value { return a.entityValue(o.world().Spawned(a.at(0).uint32())) }),
			method("players(): Player[]", "Everybody in it.", func(o *handle, a arguments) goja.Value {
				return array(a.Host, o.world().Players(), func(p *world.Player) goja.Value { return a.entityValue(p.Entity) })
			}),
			method("entities(): Entity[]", "Everything in it.",
				func(o *handle, a arguments) goja.Value { return array(a.Host, o.world().Entities(), a.entityValue) }),
			nearMethod("entitiesNear", "Entity", func(*world.Entity) bool { return true }),
			nearMethod("unitsNear", "Unit", (*world.Entity).IsUnit),
			nearMethod("playersNear", "Player", func(e *world.Entity) bool { return e.Player != nil }),
			method("strangersNear(unit: Unit, radius: number): Creature[]", "The creatures of other faction templates within a radius of a unit.",
				func(o *handle, a arguments) goja.Value {
					own := a.at(0).handle(unitClass).entity().Get(update.UnitFaction)
					return o.near(a, func(e *world.Entity) bool { return e.IsUnit() && e.Player == nil && e.Get(update.UnitFaction) != own })
				}),
			method("isAwake(point: Point): boolean", "Whether a player is, or lately was, in sight of a point.",
				func(o *handle, a arguments) goja.Value { return a.rt.ToValue(o.world().IsAwake(a.at(0).point())) }),
			method("createCreature(entry: Ref, place: Place, spawnId?: number): Creature",
				"Makes a bare entity, for the rules to fill in and `appear`. Packs use `summon`.",
				func(o *handle, a arguments) goja.Value {
					return o.create(update.Unit, a.at(0).existing(content.KindCreature), a.at(1), a.at(2))
				}),
			method("createPet(entry: Ref, place: Place, petNumber: number): Creature",
				"Makes a bare creature that clients take for a pet, whose name they ask for by a number of 24 bits.",
				func(o *handle, a arguments) goja.Value {
					entry := uint32(a.at(0).existing(content.KindCreature))
					return o.created(func() (*world.Entity, error) { return o.world().CreatePet(entry, a.at(2).uint32(), a.at(1).place(0)) })
				}),
			method("createGameObject(entry: Ref, place: Place, spawnId?: number): GameObject", "Makes a bare game object.",
				func(o *handle, a arguments) goja.Value {
					return o.create(update.GameObject, a.at(0).existing(content.KindGameObject), a.at(1), a.at(2))
				}),
			method("createCorpse(place: Place): Corpse", "Makes a bare corpse.",
				func(o *handle, a arguments) goja.Value { return o.create(update.Corpse, 0, a.at(0), argument{}) }),
			method("createDynamicObject(place: Place): DynamicObject", "Makes a bare effect on the ground.",
				func(o *handle, a arguments) goja.Value { return o.create(update.DynamicObject, 0, a.at(0), argument{}) }),
		}, transportMakerMembers(), terrainMembers()),
	}
}

func nearMethod(name, result string, wanted func(*world.Entity) bool) member {
	return method(name+"(point: Point, radius: number): "+result+"[]", "Those within a radius of up to 1,000 yards, in no order.",
		func(o *handle, a arguments) goja.Value { return o.near(a, wanted) })
}

// near lists the wanted entities around the first argument, within the second.
func (o *handle) near(a arguments, wanted func(*world.Entity) bool) goja.Value {
	var found []*world.Entity
	o.world().Near(a.at(0).point(), float32(a.at(1).between(0, world.MaxQueryRadius)), func(e *world.Entity) {
		if wanted(e) {
			found = append(found, e)
		}
	})
	return array(a.Host, found, a.entityValue)
}

func (o *handle) create(kind update.Kind, entry content.ID, place, spawn argument) goja.Value {
	return o.created(func() (*world.Entity, error) {
		return o.world().Create(kind, uint32(entry), spawn.uint32Or(0), place.place(0))
	})
}

// created holds the making of an entity to the event's quota.
func (o *handle) created(create func() (*world.Entity, error)) goja.Value {
	h := o.host
	h.spend(&h.quotas.created, maxCreatedPerEvent, "entities were made in one event")
	entity, err := create()
	if err != nil {
		panic(h.typeError("%s", err))
	}
	return h.entityValue(entity)
}
