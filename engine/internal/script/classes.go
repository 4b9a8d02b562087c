package script

import (
	"regexp"
	"slices"

	"github.com/dop251/goja"
)

type classID int

const (
	ownerClass classID = iota
	entityClass
	unitClass
	creatureClass
	playerClass
	gameObjectClass
	corpseClass
	dynamicObjectClass
	itemClass
	worldClass
	realmClass
	memberClass
	hookClass
	topicClass
	collectionClass
	writeClass
	classCount
	noClass classID = -1
)

// class is one kind of handle, as the API tables declare it.
type class struct {
	// name is its TypeScript interface, and kind is what scripts call it in strings.
	name, kind string
	doc        string
	parent     classID
	members    []member
	// types are the plain TypeScript declarations that its members use.
	types string
	// isDeclaration marks what a module declares, as opposed to a thing of the game.
	isDeclaration bool
}

// member is one binding: a method when it has call, else a property.
type member struct {
	// signature is TypeScript, a line for each overload.
	signature, doc string
	call           func(*handle, arguments) goja.Value
	get            func(*handle) goja.Value
	set            func(*handle, argument)
	// outlives marks what can be read of a handle that is gone.
	outlives bool
}

func method(signature, doc string, call func(*handle, arguments) goja.Value) member {
	return member{signature: signature, doc: doc, call: call}
}

// action is a method with no result.
func action(signature, doc string, call func(*handle, arguments)) member {
	return method(signature, doc, func(o *handle, a arguments) goja.Value {
		call(o, a)
		return nil
	})
}

func getter[T any](signature, doc string, get func(*handle) T) member {
	return property(signature, doc, get, nil)
}

func property[T any](signature, doc string, get func(*handle) T, set func(*handle, argument)) member {
	return member{signature: signature, doc: doc, set: set, get: func(o *handle) goja.Value { return o.host.rt.ToValue(get(o)) }}
}

func outliving(m member) member {
	m.outlives = true
	return m
}

var (
	memberName     = regexp.MustCompile(`^\w+`)
	parameterNames = regexp.MustCompile(`(?:\(|, )(\w+)\??:`)
)

func (m *member) name() string { return memberName.FindString(m.signature) }

func classTable() [classCount]class {
	return [classCount]class{
		ownerClass: ownerAPI(), entityClass: entityAPI(), unitClass: unitAPI(), creatureClass: creatureAPI(),
		playerClass: playerAPI(), itemClass: itemAPI(), worldClass: worldAPI(), realmClass: realmAPI(),
		memberClass: memberAPI(), hookClass: hookAPI(), topicClass: topicAPI(), collectionClass: collectionAPI(),
		writeClass:         writeAPI(),
		gameObjectClass:    thingAPI("GameObject", "gameObject", "A door, a chest, a campfire.", transportMembers()...),
		corpseClass:        thingAPI("Corpse", "corpse", "What a player's ghost leaves behind."),
		dynamicObjectClass: thingAPI("DynamicObject", "dynamicObject", "A spell's effect on the ground."),
	}
}

// boundClass is a class in one runtime. What it inherits is copied in, so a look-up takes one step.
type boundClass struct {
	class
	id         classID
	isOwner    bool
	kindValue  goja.Value
	lineage    []classID
	prototype  *goja.Object
	properties map[string]*member
	builtIn    map[string]bool
	// listed are the properties that JSON.stringify and the console show.
	listed []string
	// extended are the names that packs have added to the prototype.
	extended []string
}

func (c *boundClass) is(id classID) bool { return slices.Contains(c.lineage, id) }

func (h *Host) bindClasses() {
	table := classTable()
	for index, declared := range table {
		bound := &boundClass{class: declared, id: classID(index), prototype: h.rt.NewObject(), properties: map[string]*member{}, builtIn: map[string]bool{}}
		for id := bound.id; id != noClass; id = table[id].parent {
			bound.lineage = append(bound.lineage, id)
		}
		bound.isOwner, bound.kindValue = bound.is(ownerClass), h.rt.ToValue(declared.kind)
		for _, id := range slices.Backward(bound.lineage) {
			for i := range table[id].members {
				h.bindMember(bound, id, &table[id].members[i])
			}
		}
		h.classes[index] = bound
	}
	h.reflection = newReflection(h.rt)
}

func (h *Host) bindMember(bound *boundClass, declaredBy classID, m *member) {
	name := m.name()
	bound.builtIn[name] = true
	if m.call == nil {
		if m.outlives && bound.properties[name] == nil {
			bound.listed = append(bound.listed, name)
		}
		bound.properties[name] = m
		return
	}
	names := m.parameters()
	must(bound.prototype.Set(name, func(call goja.FunctionCall) goja.Value {
		h.member = name
		self := h.recent.of(call.This)
		if self == nil || self.class != bound && !self.class.is(declaredBy) {
			panic(h.typeError("must be called on a %s", bound.kind))
		}
		return m.call(self.live(), arguments{h, call.Arguments, names})
	}))
}

// bindFunction makes a member callable with no this.
func (h *Host) bindFunction(m member) goja.Value {
	name, names, self := m.name(), m.parameters(), &handle{host: h}
	return h.rt.ToValue(func(call goja.FunctionCall) goja.Value {
		h.member = name
		return m.call(self, arguments{h, call.Arguments, names})
	})
}

// parameters returns the names in the signature, for error messages.
func (m *member) parameters() []string {
	var names []string
	for _, match := range parameterNames.FindAllStringSubmatch(m.signature, -1) {
		names = append(names, match[1])
	}
	return names
}
