package script

import (
	"math"
	"slices"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/script/modules"
	"realmsmith/netcore/msg"
)

const declarationTypes = `
export interface Subjects {
  entity: Entity; unit: Unit; player: Player; creature: Creature; gameObject: GameObject;
  dynamicObject: DynamicObject; corpse: Corpse; spawn: Entity; world: World; realm: Realm;
}
export interface Versioned<S> {
  /** 1 unless given. Raise it when old state needs changing. */
  version?: number;
  /** Gets a copy of older state, to change or replace. If it throws, the old state stays. */
  migrate?(state: any, from: number): S | void;
}`

var (
	subjects = map[string]selector{
		"entity": {class: entityClass}, "unit": {class: unitClass}, "player": {class: playerClass},
		"creature": {class: creatureClass}, "gameObject": {class: gameObjectClass}, "corpse": {class: corpseClass},
		"dynamicObject": {class: dynamicObjectClass}, "spawn": {class: entityClass, spawn: true},
		"world": {class: worldClass}, "realm": {class: realmClass},
	}
	extensible = map[string]classID{
		"entity": entityClass, "unit": unitClass, "player": playerClass, "creature": creatureClass, "gameObject": gameObjectClass,
		"item": itemClass, "world": worldClass, "realm": realmClass, "member": memberClass,
	}
)

// declarations are the functions that a module's top level calls.
func declarations() []member {
	return []member{
		method("hook<E>(name: string): Hook<E>", "Makes an extension point, for other packs to add handlers to.",
			func(_ *handle, a arguments) goja.Value {
				a.declaring()
				return a.newHandle(hookClass, &hook{name: a.at(0).text()}, 0).object
			}),
		action("onMessage<N extends keyof WorldRequests>(name: N, handler: Handler<{ player: Player; message: WorldRequests[N] }>): void",
			"Handles a client's message in its world. Trust nothing in it.",
			func(_ *handle, a arguments) { declareMessage(a, msg.ScopeWorld) }),
		action("onRealmMessage<N extends keyof RealmRequests>(name: N, handler: Handler<{ realm: Realm; member: Member; message: RealmRequests[N] }>): void",
			"Handles a client's message on the realm.",
			func(_ *handle, a arguments) { declareMessage(a, msg.ScopeRealm) }),
		action("behavior<K extends keyof Subjects>(subject: K, id: number | null, declared: Versioned<any> & { state?: object; timers?: Record<string, Handler<{ self: Subjects[K]; data: any }>> }): void",
			"Gives your pack's default state and timer handlers to a kind of owner or, with `id`, to one entry, spawn or map. Defaults merge, and the narrowest timer handler wins.",
			declareBehavior),
		method("defineState<S extends object>(name: string, declared: Versioned<S> & { initial: S; saved?: boolean }): (owner: Owner) => S",
			"Declares a typed piece of state that any owner can have, and returns the function that reaches it. It is faster than `state`, as what is assigned is looked into only on a save or a reload. Unless `saved`, a player's starts afresh on each map.",
			declareState),
		action(`extend(subject: "entity" | "unit" | "player" | "creature" | "gameObject" | "item" | "world" | "realm" | "member", members: new () => object): void`,
			"Adds the methods and accessors of a class to every handle of a kind.",
			func(_ *handle, a arguments) {
				a.extend(oneOf(a.at(0), extensible), a.at(1).field("prototype").object())
			}),
		method("topic<D>(name: string): Topic<D>", "Declares a line of messages between worlds and the realm.", declareTopic),
		method("collection<T extends object>(name: string, options?: { indexes?: string[]; searchable?: string[] }): Collection<T>",
			"Declares a saved table. Queries can filter and sort by the indexed fields. The `searchable` ones are kept in memory, for `search`.", declareCollection),
	}
}

func declareMessage(a arguments, scope msg.Scope) {
	r, _ := a.declaring()
	definition := msg.ClientNamed(a.at(0).text())
	if definition == nil || definition.Scope != scope {
		panic(a.at(0).expected("a client message of this scope"))
	}
	if r.messages[definition.Opcode] == nil {
		r.messages[definition.Opcode] = &hook{name: definition.Name}
	}
	a.addHandler(r.messages[definition.Opcode], hookKey{}, "", a.at(1))
}

func declareBehavior(_ *handle, a arguments) {
	r, at := a.declaring()
	picks, declared, pack := oneOf(a.at(0), subjects), a.at(2).options("state", "version", "migrate", "timers"), modules.PackOf(at.File)
	if a.at(1).given() {
		picks.id = numberKey(a.at(1).uint32())
	}
	key, spec := behaviorKey{pack, picks}, a.stateSpec(stateName{pack: pack}, declared, "state")
	if spec.version > 0 && slices.ContainsFunc(r.behaviors[key], func(other *stateSpec) bool { return other.version > 0 }) {
		panic(a.typeError("pack %s already gives this state a version", pack))
	}
	r.behaviors[key] = append(r.behaviors[key], spec)
	timers := declared.field("timers")
	if !timers.given() {
		return
	}
	for _, name := range timers.object().Keys() {
		named := timerName{pack, name}
		if index := slices.IndexFunc(r.timers[named], func(t timerHandler) bool { return t.selector == picks }); index >= 0 {
			panic(a.typeError("timer %q was already declared at %s", name, r.timers[named][index].Location))
		}
		r.timers[named] = append(r.timers[named], timerHandler{picks, a.newHandler("timer "+name, timers.field(name).value)})
	}
}

func declareState(_ *handle, a arguments) goja.Value {
	r, at := a.declaring()
	h, name := a.Host, stateName{modules.PackOf(at.File), a.at(0).recordKey()}
	slot, spec := h.stateSlot(name), h.stateSpec(name, a.at(1).options("initial", "saved", "version", "migrate"), "initial")
	if r.namedStates[slot] != nil {
		panic(a.typeError("%s is declared twice; export it from one module", name))
	}
	spec.saved, r.namedStates[slot] = a.at(1).field("saved").truth(), spec
	return h.rt.ToValue(func(call goja.FunctionCall) goja.Value {
		if o := h.recent.of(call.Argument(0)); o != nil {
			if s := o.current(slot); s != nil {
				return s.object
			}
		}
		h.member = name.name
		o := argument{h, call.Argument(0), "the owner"}.handle(ownerClass)
		// A sequence that began before a reload holds the old function, but the new declaration counts.
		declared := h.active.namedStates[slot]
		if declared == nil {
			declared = spec
		}
		return o.openState(slot, name, declared.saved, []*stateSpec{declared}).object
	})
}

func (h *Host) stateSpec(name stateName, declared argument, defaultsName string) *stateSpec {
	spec := &stateSpec{}
	if defaults := declared.field(defaultsName); defaults.given() {
		defaults.plain()
		spec.defaults = h.data.Fields(defaults.object())
		spec.shape = h.newShape(name, spec.defaults)
	}
	if version := declared.field("version"); version.given() {
		spec.version = int32(version.between(1, math.MaxInt32))
	}
	if migrate := declared.field("migrate"); migrate.given() {
		if spec.version == 0 {
			panic(h.typeError("migrate needs a version to migrate to"))
		}
		spec.migrate = h.newHandler("migrate", migrate.value)
	}
	return spec
}
