package script

import (
	"github.com/dop251/goja"

	"realmsmith/content"
	"realmsmith/engine/internal/world"
)

func transportMakerMembers() []member {
	return []member{
		method("createTransport(entry: Ref, place: Place, period?: number): GameObject",
			"Makes a bare lift or, with the milliseconds of its round trip, a ship. Everybody in the world sees it, and clients move it by themselves.",
			func(o *handle, a arguments) goja.Value {
				entry := uint32(a.at(0).existing(content.KindGameObject))
				return o.created(func() (*world.Entity, error) {
					return o.world().CreateTransport(entry, a.at(2).uint32Or(0), a.at(1).place(0))
				})
			}),
	}
}

func transportMembers() []member {
	return []member{
		method("passengers(): Player[]", "Those who stand on a ship or a lift.", func(o *handle, a arguments) goja.Value {
			return array(a.Host, o.entity().Passengers(), func(p *world.Player) goja.Value { return a.entityValue(p.Entity) })
		}),
		action("carry(place: Place, resend?: boolean): void",
			"Tells the server where a ship has got to, with its passengers. With `resend`, clients that are not aboard get it anew.",
			func(o *handle, a arguments) { a.transport(o).Carry(a.at(0).place(0), a.at(1).truth()) }),
	}
}

func passengerMembers() []member {
	return []member{
		method("riding(): { transport: GameObject; seat: Required<Omit<Place, \"map\">> } | null",
			"The ship or lift that it stands on, and where on that.", func(o *handle, a arguments) goja.Value {
				carrier, seat := o.player().Transport(), o.player().Seat()
				if carrier == nil {
					return goja.Null()
				}
				return a.object("transport", a.entityValue(carrier), "seat", a.object("x", seat.X, "y", seat.Y, "z", seat.Z, "orientation", seat.Orientation))
			}),
		action("board(transport: GameObject, seat: Place): void", "Puts it on a ship, during `events.playerEntering`.",
			func(o *handle, a arguments) {
				carrier := a.transport(a.at(0).handle(entityClass))
				if carrier.World != o.entity().World {
					panic(a.typeError("that ship is in another world"))
				}
				o.player().Board(carrier, a.at(1).place(0))
			}),
		action("sailTo(place: Place): void", "As `teleport`, for a passenger whose ship leaves for a place on another map.",
			func(o *handle, a arguments) {
				if o.player().Transport() == nil {
					panic(a.typeError("the player is not on a ship"))
				}
				o.player().SailTo(uint32(a.at(0).field("map").existing(content.KindMap)), a.at(0).place(0))
			}),
	}
}

func (h *Host) transport(o *handle) *world.Entity {
	if !o.entity().IsTransport() {
		panic(h.typeError("that is not a ship or a lift"))
	}
	return o.entity()
}
