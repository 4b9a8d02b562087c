package script

import (
	"math"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/realm"
)

func realmAPI() class {
	directory := func(o *handle) *realm.Directory { return o.value.(*realm.Directory) }
	return class{
		name: "Realm", kind: "realm", parent: ownerClass,
		doc: "What spans maps. Only the realm's handlers have it, and worlds reach it through a topic. Its state and timers are saved.",
		members: []member{
			method("members(): Member[]", "Everybody who is online.",
				func(o *handle, a arguments) goja.Value { return array(a.Host, directory(o).Members(), a.memberValue) }),
			method("findMember(guidOrName: string): Member | null", "Somebody who is online, by guid or by name in any letter case.",
				func(o *handle, a arguments) goja.Value {
					if guid, ok := parseGUID(a.at(0).text()); ok && guid <= math.MaxUint32 {
						return a.memberValue(directory(o).ByCharacter(uint32(guid)))
					}
					return a.memberValue(directory(o).ByName(a.at(0).text()))
				}),
		},
	}
}

func memberAPI() class {
	return class{
		name: "Member", kind: "member", parent: noClass, doc: "A character that is online, as the realm sees it.",
		members: []member{
			existsProperty(), guidProperty(),
			getter("name: string", "The character's name.", func(o *handle) string { return o.member().Name }),
			getter("race: number", "Its `Race`.", func(o *handle) uint8 { return o.member().Race }),
			getter("class: number", "Its `Class`.", func(o *handle) uint8 { return o.member().Class }),
			getter("level: number", "Its level.", func(o *handle) uint8 { return o.member().Level }),
			getter("map: number", "The map that it is on.", func(o *handle) uint32 { return o.member().Map }),
			getter("zone: number", "The zone that it is in.", func(o *handle) uint32 { return o.member().Zone }),
			getter("account: number", "The number of its account.", func(o *handle) uint32 { return o.member().Account }),
			getter("access: Access", "What its account may do.", func(o *handle) string { return o.member().Access.String() }),
			action(sendSignature, "Sends a message to its client.", func(o *handle, a arguments) {
				o.member().Client.Send(a.encodeMessage(a.at(0), a.at(1)))
			}),
		},
	}
}
