package script

import (
	"slices"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/world"
)

func playerAPI() class {
	return class{
		name: "Player", kind: "player", parent: unitClass,
		doc: "A character in a world. The engine saves its level, place, zone, items and money; all else that must last goes in state.",
		types: `
export type Access = "player" | "gm" | "admin";` + ledgerTypes,
		members: slices.Concat([]member{
			kindProperty(`"player"`),
			getter("name: string", "The character's name.", func(o *handle) string { return o.player().Character.Name }),
			getter("race: number", "Its `Race`.", func(o *handle) uint8 { return o.player().Character.Race }),
			getter("class: number", "Its `Class`.", func(o *handle) uint8 { return o.player().Character.Class }),
			getter("gender: number", "Its `Gender`.", func(o *handle) uint8 { return o.player().Character.Gender }),
			getter("account: number", "The number of its account.", func(o *handle) uint32 { return o.player().Character.Account }),
			getter("access: Access", "What its account may do.", func(o *handle) string { return o.player().Access.String() }),
			storedProperty("zone", "The zone that the character list and the realm show.",
				func(o *handle) *uint32 { return &o.player().Character.Zone }),
			storedProperty("listFlags", "The `CharacterFlags` of the character list.",
				func(o *handle) *uint32 { return &o.player().Character.ListFlags }),
			storedProperty("partyId", "Players with the same number, if not 0, see each other's party fields.",
				func(o *handle) *uint32 { return &o.player().PartyID }),
			property("seesLayers: number", "The `layers` that it sees.",
				func(o *handle) uint32 { return o.player().SeesLayers() },
				func(o *handle, value argument) { o.player().SetSeesLayers(value.bits()) }),
			property("viewpoint: Entity | null", "What it sees around, as well as around itself.",
				func(o *handle) goja.Value { return o.host.entityValue(o.player().Viewpoint()) },
				func(o *handle, value argument) { o.player().SetViewpoint(value.entityBeside(o, entityClass)) }),
			property("steered: Creature | null", "The creature that its client may move, once it has been told to.",
				func(o *handle) goja.Value { return o.host.entityValue(o.player().Steered()) },
				func(o *handle, value argument) { o.player().Steer(value.entityBeside(o, creatureClass)) }),
			property("watchMovement: boolean", "While true, its moves raise `events.playerMoved`.",
				func(o *handle) bool { return o.player().WatchMovement },
				func(o *handle, value argument) { o.player().WatchMovement = value.truth() }),
			method("sees(entity: Entity): boolean", "Whether its client has an entity.", func(o *handle, a arguments) goja.Value {
				return a.rt.ToValue(o.player().Sees(a.at(0).handle(entityClass).entity()))
			}),
			action(sendSignature, "Sends a message to its client.", func(o *handle, a arguments) {
				o.player().Send(a.encodeMessage(a.at(0), a.at(1)))
			}),
			action("knockBack(angle: number, horizontalSpeed: number, verticalSpeed: number): void", "Throws it through the air.",
				func(o *handle, a arguments) {
					o.player().KnockBack(a.at(0).angle(), float32(a.at(1).between(-maxSpeed, maxSpeed)), float32(a.at(2).between(-maxSpeed, maxSpeed)))
				}),
			action("logOut(): void", "Sends it back to the character list, after the current event.",
				func(o *handle, _ arguments) { o.player().LogOut() }),
			action("kick(reason: string): void", "Ends its connection. The reason goes to the log.", func(o *handle, a arguments) {
				o.player().Client.Notify(seam.Kick{Reason: a.at(0).text()})
			}),
		}, passengerMembers(), ledgerMembers()),
	}
}

func storedProperty(name, doc string, field func(*handle) *uint32) member {
	return property(name+": number", doc,
		func(o *handle) uint32 { return *field(o) },
		func(o *handle, value argument) { *field(o) = value.bits() })
}

// entityBeside reads null, or an entity of the same world as another.
func (a argument) entityBeside(other *handle, class classID) *world.Entity {
	if !a.given() {
		return nil
	}
	entity := a.handle(class).entity()
	if entity.World != other.entity().World {
		panic(a.expected("an entity of the same world"))
	}
	return entity
}
