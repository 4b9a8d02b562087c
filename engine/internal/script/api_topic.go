package script

import (
	"math"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/script/modules"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/world"
)

// topic is a named line of messages between runtimes, with a hook for each kind of recipient.
type topic struct {
	name                       string
	onRealm, onPlayer, onWorld hook
}

func topicAPI() class {
	of := func(o *handle) *topic { return o.value.(*topic) }
	listener := func(name, event, doc string, pick func(*topic) *hook) member {
		return action(name+"(handler: Handler<{ "+event+"; data: D }>): void", doc,
			func(o *handle, a arguments) { a.addHandler(pick(of(o)), hookKey{}, "", a.at(0)) })
	}
	return class{
		name: "Topic<D>", kind: "topic", parent: noClass, isDeclaration: true,
		doc: "Messages between worlds and the realm, which share no memory. The data is copied, so send guids rather than handles.",
		members: []member{
			action("toRealm(data: D): void", "Sends to the realm.",
				func(o *handle, a arguments) { a.Bus.ToRealm().Post(a.letter(of(o), 0, a.at(0))) }),
			action("toPlayer(player: GuidLike, data: D): void", "Sends to the world that a character is in. If it is in none, nothing happens.",
				func(o *handle, a arguments) {
					if guid := a.at(0).guid(); guid != 0 && guid <= math.MaxUint32 {
						a.Bus.ToWorkers(a.letter(of(o), uint32(guid), a.at(1)))
					}
				}),
			action("toWorlds(data: D): void", "Sends to every world.",
				func(o *handle, a arguments) { a.Bus.ToWorkers(a.letter(of(o), 0, a.at(0))) }),
			listener("onRealm", "realm: Realm", "Handles `toRealm`.", func(t *topic) *hook { return &t.onRealm }),
			listener("onPlayer", "player: Player", "Handles `toPlayer`.", func(t *topic) *hook { return &t.onPlayer }),
			listener("onWorld", "world: World", "Handles `toWorlds`.", func(t *topic) *hook { return &t.onWorld }),
		},
	}
}

func declareTopic(_ *handle, a arguments) goja.Value {
	r, at := a.declaring()
	name := modules.PackOf(at.File) + ":" + a.at(0).text()
	if r.topics[name] == nil {
		r.topics[name] = &topic{name, hook{name: name + " onRealm"}, hook{name: name + " onPlayer"}, hook{name: name + " onWorld"}}
	}
	return a.newHandle(topicClass, r.topics[name], 0).object
}

func (h *Host) letter(t *topic, character uint32, data argument) seam.Topic {
	h.playing()
	h.spend(&h.quotas.topics, maxTopicsPerTick, "topic messages were sent in one tick")
	return seam.Topic{Name: t.name, Character: character, Data: h.encode(data)}
}

// TopicToRealm delivers a message on the realm.
func (h *Host) TopicToRealm(message seam.Topic) {
	if t := h.active.topics[message.Name]; t != nil {
		h.deliver(&t.onRealm, message, "realm", h.realm.object)
	}
}

// TopicToPlayer delivers a message to a player.
func (h *Host) TopicToPlayer(message seam.Topic, p *world.Player) {
	if t := h.active.topics[message.Name]; t != nil {
		h.deliver(&t.onPlayer, message, "player", h.entityValue(p.Entity))
	}
}

// TopicToWorld delivers a message to a world.
func (h *Host) TopicToWorld(message seam.Topic, w *world.World) {
	if t := h.active.topics[message.Name]; t != nil {
		h.deliver(&t.onWorld, message, "world", h.worldValue(w))
	}
}

func (h *Host) deliver(to *hook, message seam.Topic, role string, recipient goja.Value) {
	var data goja.Value
	if fault := h.attempt(modules.Location{File: message.Name}, func() { data = h.decode(message.Data, nil) }); fault != nil {
		h.report(to.name, fault)
		return
	}
	h.emitTo(to.general, hookKey{}, role, recipient, "data", data)
}
