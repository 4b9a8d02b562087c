package script

import (
	"math"

	"github.com/dop251/goja"

	"realmsmith/content"
	"realmsmith/engine/internal/world"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
)

// maxSpeed is in yards a second: far beyond any mount.
const maxSpeed = 1000

var (
	speedKinds = map[string]world.SpeedKind{
		"walk": world.Walk, "run": world.Run, "runBack": world.RunBack, "swim": world.Swim, "swimBack": world.SwimBack,
	}
	movementModes = map[string]*world.Mode{
		"root": world.Root, "waterWalk": world.WaterWalk, "featherFall": world.FeatherFall, "hover": world.Hover,
	}
)

func unitAPI() class {
	return class{
		name: "Unit", kind: "unit", parent: entityClass, doc: "A creature or a player.",
		types: `
export type SpeedKind = "walk" | "run" | "runBack" | "swim" | "swimBack";`,
		members: []member{
			kindProperty(`"player" | "creature"`),
			slotProperty("health", "The field alone: setting it to 0 kills nobody.", update.UnitHealth),
			slotProperty("maxHealth", "The most health that it can have.", update.UnitMaxHealth),
			slotProperty("level", "The field alone: setting it changes no stats.", update.UnitLevel),
			slotProperty("faction", "Its faction template.", update.UnitFaction),
			slotProperty("display", "The model that clients show.", update.UnitDisplay),
			getter("isMoving: boolean", "Whether its position is changing.", func(o *handle) bool { return o.entity().IsMoving() }),
			getter("movementFlags: number", "Its `MovementFlags`.", func(o *handle) uint32 { return uint32(o.entity().MovementFlags()) }),
			method("speed(kind: SpeedKind): number", "Yards a second.", func(o *handle, a arguments) goja.Value {
				return a.rt.ToValue(o.entity().Speed(oneOf(a.at(0), speedKinds)))
			}),
			action("setSpeed(kind: SpeedKind, speed: number): void", "Changes a speed. A path under way keeps the one that it began with.",
				func(o *handle, a arguments) {
					o.entity().SetSpeed(oneOf(a.at(0), speedKinds), float32(a.at(1).between(0, maxSpeed)))
				}),
			action(`setMovementMode(mode: "root" | "waterWalk" | "featherFall" | "hover", on: boolean): void`, "Switches a way of moving on or off.",
				func(o *handle, a arguments) { o.entity().SetMode(oneOf(a.at(0), movementModes), a.at(1).truth()) }),
			method("moveAlong(points: readonly Point[], options?: { run?: boolean; fly?: boolean; speed?: number; facing?: number }): number",
				"Moves it along straight lines, walking unless told otherwise, and returns how many milliseconds that takes. With `fly`, clients draw a curve, the points may be far apart, and a root does not stop it.", moveAlong),
			action("stopMoving(): void", "Ends a path where it is now.", func(o *handle, _ arguments) { o.entity().StopMoving() }),
			action("face(orientation: number, silent?: boolean): void",
				"Stops and turns it. With `silent` it only turns, and viewers are not told: clients turn a creature to its target by themselves.",
				func(o *handle, a arguments) { o.entity().Face(a.at(0).angle(), a.at(1).truth()) }),
			action("teleport(place: Place, instance?: number): void",
				"Puts it somewhere else. Only a player can change map or instance; that happens after the current event, and ends this handle. Unless an instance is given, a dungeon's is that of the player's party, and takes a tick or two to look up.", teleport),
			action("resetSenses(): void", "Has `events.noticed` raised afresh for this creature or player.",
				func(o *handle, _ arguments) { o.entity().ResetSenses() }),
		},
	}
}

func creatureAPI() class {
	return class{
		name: "Creature", kind: "creature", parent: unitClass, doc: "A unit that the server moves.",
		members: []member{
			kindProperty(`"creature"`),
			property("senseRadius: number", "Players within this many yards, at most 50, raise `events.noticed`. At 0, the default, none does.",
				func(o *handle) float32 { return o.entity().SenseRadius() },
				func(o *handle, value argument) {
					o.entity().SetSenseRadius(float32(value.between(0, world.MaxSenseRadius)))
				}),
		},
	}
}

// slotProperty is a whole-number update field that is used too often for get and set.
func slotProperty(name, doc string, slot uint16) member {
	return property(name+": number", doc,
		func(o *handle) uint32 { return o.entity().Get(slot) },
		func(o *handle, value argument) { o.entity().Set(slot, uint32(value.between(0, math.MaxInt32))) })
}

func moveAlong(o *handle, a arguments) goja.Value {
	points, options := a.at(0).list(), a.at(1).options("run", "fly", "speed", "facing")
	path := world.Path{Points: make([]msg.Vector, len(points)), Walk: !options.field("run").truth(), Fly: options.field("fly").truth()}
	for i, point := range points {
		path.Points[i] = point.point()
	}
	if speed := options.field("speed"); speed.given() {
		path.Speed = float32(speed.between(0, maxSpeed))
	}
	if facing := options.field("facing"); facing.given() {
		path.Facing = new(facing.angle())
	}
	duration, err := o.entity().MoveAlong(path)
	if err != nil {
		panic(a.typeError("%s", err))
	}
	return a.rt.ToValue(duration)
}

func teleport(o *handle, a arguments) {
	e := o.entity()
	place, mapID := a.at(0).place(e.Place().Orientation), a.at(0).field("map").uint32Or(e.World.Map)
	var instance uint32
	if mapID == e.World.Map {
		instance = e.World.Instance
	}
	instance = a.at(1).uint32Or(instance)
	switch {
	case mapID == e.World.Map && instance == e.World.Instance:
		e.Teleport(place)
	case e.Player == nil:
		panic(a.typeError("only a player can change map"))
	case a.catalog().Map(content.ID(mapID)) == nil:
		panic(a.typeError("there is no map %d", mapID))
	case a.at(1).uint32Or(0) != 0 || a.mayChangeMap(e.Player, mapID, place):
		e.Player.ChangeMap(mapID, instance, place)
	}
}
