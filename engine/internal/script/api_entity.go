package script

import (
	"math"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/world"
	"realmsmith/netcore/update"
)

func entityAPI() class {
	return class{
		name: "Entity", kind: "entity", parent: ownerClass,
		doc: "Anything with a place in a world. A handle is safe to keep, and `===` compares two. An entity can stand in for a Point.",
		types: `
export type Guid = ` + "`0x${string}`" + `;
export type GuidLike = Guid | { readonly guid: Guid } | null;
export interface Point { readonly x: number; readonly y: number; readonly z: number }
export interface Place extends Point { readonly orientation?: number; readonly map?: number }`,
		members: append(append(identityMembers(), placeMembers()...), append(fieldMembers(), sightMembers()...)...),
	}
}

// thingAPI declares an entity with nothing of its own.
func thingAPI(name, kind, doc string, members ...member) class {
	return class{name: name, kind: kind, doc: doc, parent: entityClass, members: append([]member{kindProperty(`"` + kind + `"`)}, members...)}
}

func kindProperty(kinds string) member {
	return outliving(getter("kind: "+kinds, "Which kind of entity it is.", func(o *handle) goja.Value { return o.class.kindValue }))
}

func identityMembers() []member {
	return []member{
		kindProperty(`"player" | "creature" | "gameObject" | "corpse" | "dynamicObject"`),
		guidProperty(),
		outliving(getter("entry: number", "The number of its creature or game object in the content.", func(o *handle) uint32 {
			if o.value == nil {
				return 0
			}
			return o.entity().Get(update.ObjectEntry)
		})),
		getter("spawnId: number", "The spawn that it came from, or 0.", func(o *handle) uint32 { return o.entity().SpawnID }),
		getter("world: World", "The world that it is in.", func(o *handle) goja.Value { return o.host.worldValue(o.entity().World) }),
		action("appear(): void", "Shows an entity that a World made, once its fields are set.",
			func(o *handle, _ arguments) { o.notPlayer().Appear() }),
		action("remove(): void", "Takes it out of the world at once. Not for players.",
			func(o *handle, _ arguments) { o.notPlayer().Remove() }),
	}
}

func (o *handle) notPlayer() *world.Entity {
	if o.player() != nil {
		panic(o.host.typeError("is not for players"))
	}
	return o.entity()
}

func placeMembers() []member {
	return []member{
		getter("x: number", "Yards to the north.", func(o *handle) float32 { return o.entity().Place().X }),
		getter("y: number", "Yards to the west.", func(o *handle) float32 { return o.entity().Place().Y }),
		getter("z: number", "Yards up.", func(o *handle) float32 { return o.entity().Place().Z }),
		getter("orientation: number", "Radians from north, turning west.", func(o *handle) float32 { return o.entity().Place().Orientation }),
		getter("position: Required<Place>", "Where it is now, as plain data.", func(o *handle) *goja.Object {
			at := o.entity().Place()
			return o.host.object("x", at.X, "y", at.Y, "z", at.Z, "orientation", at.Orientation, "map", o.entity().World.Map)
		}),
		method("distanceTo(other: Point): number", "Yards, centre to centre.", func(o *handle, a arguments) goja.Value {
			return a.rt.ToValue(world.Distance(o.entity().Place().Vector, a.at(0).point()))
		}),
		action("doze(timer: string, other: Entity, duration: number): void\ndoze(timer: string, other: null): void",
			"Has a repeating timer skip its runs for a time, or until the distance to another entity changes. Null ends that.", startDozing),
		method("angleTo(other: Point): number", "The orientation that faces a point.", func(o *handle, a arguments) goja.Value {
			return a.rt.ToValue(world.Angle(o.entity().Place().Vector, a.at(0).point()))
		}),
	}
}

func fieldMembers() []member {
	return []member{
		property("scale: number", "Its size; 1 is normal.",
			func(o *handle) float32 { return math.Float32frombits(o.entity().Get(update.ObjectScale)) },
			func(o *handle, value argument) { o.entity().Set(update.ObjectScale, math.Float32bits(value.float32())) }),
		method("get(field: number, index?: number): number",
			"Reads an update field, named by `Field`. `index` counts bytes, shorts or words, as the field has them. Whole numbers come unsigned.",
			func(o *handle, a arguments) goja.Value {
				e := o.entity()
				at := a.numberAddress(e.Kind, a.at(0), a.at(1))
				return at.read(a.Host, e.Get(at.slot))
			}),
		action("set(field: number, value: number, index?: number): void", "Writes an update field. Viewers get it at the end of the tick.",
			func(o *handle, a arguments) {
				e := o.entity()
				at := a.numberAddress(e.Kind, a.at(0), a.at(2)).writable(a.Host)
				e.Set(at.slot, at.written(e.Get(at.slot), a.at(1)))
			}),
		action("setSlot(slot: number, word: number): void", "Writes 32 bits of the update fields by their number on the wire, as imported scripts do.",
			func(o *handle, a arguments) {
				e := o.entity()
				e.Set(a.slotAddress(e.Kind, a.at(0)).writable(a.Host).slot, a.at(1).bits())
			}),
		action("setFlag(field: number, bits: number, on: boolean, index?: number): void", "Sets or clears bits of an update field.",
			func(o *handle, a arguments) {
				e := o.entity()
				at := a.numberAddress(e.Kind, a.at(0), a.at(3)).writable(a.Host)
				if bits := a.at(1).bits() & at.mask << at.shift; a.at(2).truth() {
					e.Set(at.slot, e.Get(at.slot)|bits)
				} else {
					e.Set(at.slot, e.Get(at.slot)&^bits)
				}
			}),
		method("getGuid(field: number, index?: number): Guid | null", "Reads an update field that names an object.",
			func(o *handle, a arguments) goja.Value {
				e := o.entity()
				at := a.guidAddress(e.Kind, a.at(0), a.at(1))
				return readGUID(a.Host, e.Get(at.slot), e.Get(at.slot+1))
			}),
		action("setGuid(field: number, value: GuidLike, index?: number): void", "Writes an update field that names an object.",
			func(o *handle, a arguments) {
				o.entity().SetGUID(a.guidAddress(o.entity().Kind, a.at(0), a.at(2)).writable(a.Host).slot, a.at(1).guid())
			}),
		action("override(viewer: Player, field: number, value: number | null): void",
			"Makes one player see another value of a dynamic field. Null goes back to the shared one.", override),
	}
}

func override(o *handle, a arguments) {
	e, viewer := o.entity(), a.at(0).player()
	at := a.numberAddress(e.Kind, a.at(1), argument{})
	switch {
	case !at.Dynamic:
		panic(a.typeError("Field.%s is the same for all viewers", at.Name))
	case a.at(2).given():
		e.Override(viewer, at.slot, a.at(2).bits())
	default:
		e.ClearOverride(viewer, at.slot)
	}
}

func sightMembers() []member {
	return []member{
		property("layers: number", "A player sees it when these bits and the player's `seesLayers` overlap. Both start as 1.",
			func(o *handle) uint32 { return o.entity().Layers() },
			func(o *handle, value argument) { o.entity().SetLayers(value.bits()) }),
		action("revealTo(viewer: Player, revealed: boolean): void", "Lets one player see it whatever its layers, or ends that.",
			func(o *handle, a arguments) { o.entity().RevealTo(a.at(0).player(), a.at(1).truth()) }),
		action("showDetailsTo(viewer: Player, shown: boolean): void", "Lets one player see the fields that are otherwise for an owner, or ends that.",
			func(o *handle, a arguments) { o.entity().ShowDetailsTo(a.at(0).player(), a.at(1).truth()) }),
		action("broadcast<N extends keyof ServerMessages>(name: N, fields?: ServerMessages[N], also?: Entity | null): void",
			"Sends a message to every player who sees it, itself included. With `also`, only to those who see that too.",
			func(o *handle, a arguments) {
				var also *world.Entity
				if a.at(2).given() {
					also = a.at(2).handle(entityClass).entity()
				}
				o.entity().Broadcast(a.encodeMessage(a.at(0), a.at(1)), nil, also)
			}),
	}
}
