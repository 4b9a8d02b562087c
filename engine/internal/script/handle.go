package script

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/realm"
	"realmsmith/engine/internal/world"
	"realmsmith/netcore/update"
)

// handle is the one JavaScript object of a thing in Go. It outlives the thing, and is then gone.
type handle struct {
	host   *Host
	class  *boundClass
	object *goja.Object
	value  any
	guid   uint64
	gone   bool
	owner
}

func (h *Host) newHandle(class classID, value any, guid uint64) *handle {
	made := &handle{host: h, class: h.classes[class], value: value, guid: guid}
	made.object = h.rt.NewDynamicObject(made)
	must(made.object.SetPrototype(made.class.prototype))
	return made
}

// wrap returns the handle that a thing keeps in its Script field, making it at first use.
func (h *Host) wrap(slot *any, class classID, value any, guid uint64) *handle {
	if *slot == nil {
		*slot = h.newHandle(class, value, guid)
	}
	return (*slot).(*handle)
}

var entityClasses = map[update.Kind]classID{
	update.Unit: creatureClass, update.Player: playerClass, update.GameObject: gameObjectClass,
	update.Corpse: corpseClass, update.DynamicObject: dynamicObjectClass,
}

func (h *Host) entityHandle(e *world.Entity) *handle {
	if known, ok := e.Script.(*handle); ok {
		return known
	}
	return h.wrap(&e.Script, entityClasses[e.Kind], e, e.GUID)
}

func (h *Host) entityValue(e *world.Entity) goja.Value {
	if e == nil {
		return goja.Null()
	}
	return h.entityHandle(e).object
}

func (h *Host) itemValue(item *world.Item) goja.Value {
	if item == nil {
		return goja.Null()
	}
	return h.wrap(&item.Script, itemClass, item, item.GUID).object
}

func (h *Host) worldHandle(w *world.World) *handle { return h.wrap(&w.Script, worldClass, w, 0) }

func (h *Host) worldValue(w *world.World) goja.Value { return h.worldHandle(w).object }

func (h *Host) memberValue(member *realm.Member) goja.Value {
	if member == nil {
		return goja.Null()
	}
	return h.wrap(&member.Script, memberClass, member, uint64(member.Character)).object
}

// Gone ends the handle of something that no longer exists, with its state, timers and sequences.
func (h *Host) Gone(script any) {
	if ended, ok := script.(*handle); ok {
		ended.stopTimersIf(func(*timer) bool { return true })
		ended.gone, ended.owner = true, owner{}
	}
}

var handleType = reflect.TypeFor[*handle]()

// asHandle returns nil for any other value.
func asHandle(value goja.Value) *handle {
	if object, ok := value.(*goja.Object); ok && object.ExportType() == handleType {
		return object.Export().(*handle)
	}
	return nil
}

// recentHandles spares asHandle's allocation: a rule mostly turns to the same two units, over and over.
type recentHandles [2]*handle

func (r *recentHandles) of(value goja.Value) *handle {
	object, _ := value.(*goja.Object)
	for _, known := range r {
		if known != nil && known.object == object {
			return known
		}
	}
	found := asHandle(value)
	if found != nil && found.class.isOwner {
		r[0], r[1] = found, r[0]
	}
	return found
}

func (o *handle) entity() *world.Entity { return o.value.(*world.Entity) }
func (o *handle) player() *world.Player { return o.entity().Player }
func (o *handle) item() *world.Item     { return o.value.(*world.Item) }
func (o *handle) world() *world.World   { return o.value.(*world.World) }
func (o *handle) member() *realm.Member { return o.value.(*realm.Member) }

// live throws if the thing is gone.
func (o *handle) live() *handle {
	if o.gone {
		panic(o.host.typeError("%s no longer exists; check .exists first", o))
	}
	return o
}

func (o *handle) String() string {
	if o.guid == 0 {
		return o.class.kind
	}
	return o.class.kind + " " + formatGUID(o.guid)
}

// Get serves the native properties without the cost of a call. All else is on the prototype.
func (o *handle) Get(key string) goja.Value {
	property := o.class.properties[key]
	if property == nil {
		return nil
	}
	o.host.member = key
	if !property.outlives {
		o.live()
	}
	return property.get(o)
}

func (o *handle) Set(key string, value goja.Value) bool {
	o.host.member = key
	property := o.class.properties[key]
	if property == nil {
		panic(o.host.typeError("a %s has no such property; keep your own data in its state", o.class.kind))
	}
	if property.set == nil {
		panic(o.host.typeError("is read-only"))
	}
	property.set(o.live(), argument{o.host, value, "the value"})
	return true
}

func (o *handle) Has(key string) bool { return o.class.properties[key] != nil }
func (o *handle) Delete(string) bool  { return false }
func (o *handle) Keys() []string      { return o.class.listed }

// Describe names the handles that are not things of the game, when state refuses one.
func (*handle) Describe() string { return "a declaration, which a reload replaces" }

func formatGUID(guid uint64) string { return "0x" + strconv.FormatUint(guid, 16) }

func parseGUID(text string) (uint64, bool) {
	digits, ok := strings.CutPrefix(text, "0x")
	guid, err := strconv.ParseUint(digits, 16, 64)
	return guid, ok && err == nil
}

// handles is how the message codec and the serialiser see the host.
type handles struct{ *Host }

func (h handles) ToValue(guid uint64) goja.Value {
	if guid == 0 {
		return goja.Null()
	}
	return h.rt.ToValue(formatGUID(guid))
}

func (h handles) FromValue(value goja.Value) (uint64, bool) {
	if found := h.recent.of(value); found != nil {
		return found.guid, found.guid != 0
	}
	if isMissing(value) {
		return 0, true
	}
	if object, ok := value.(*goja.Object); ok {
		value = object.Get("guid")
	}
	if text, ok := value.(goja.String); ok && text.Length() <= len("0x")+16 {
		return parseGUID(text.String())
	}
	return 0, false
}

func (handles) Identify(object *goja.Object) fmt.Stringer {
	if found := asHandle(object); found != nil && !found.class.isDeclaration {
		return found
	}
	return nil
}

// Restore finds a player of the same world, or an item of the owner. Other guids mean nothing once the
// server has restarted, so those handles come back gone.
func (h handles) Restore(identity string) goja.Value {
	kind, text, _ := strings.Cut(identity, " ")
	guid, _ := parseGUID(text)
	if owner := h.restoring; owner != nil && owner.class.id == playerClass {
		if found := owner.entity().World.Find(guid); found != nil && found.Player != nil && kind == owner.class.kind {
			return h.entityValue(found)
		}
		if found := owner.player().ItemByGUID(guid); found != nil {
			return h.itemValue(found)
		}
	}
	for id, class := range h.classes {
		if class.kind == kind {
			lost := h.newHandle(classID(id), nil, guid)
			lost.gone = true
			return lost.object
		}
	}
	return goja.Null()
}

// decode reads JSON that belongs to an owner, which may be nil.
func (h *Host) decode(data []byte, of *handle) goja.Value {
	h.restoring = of
	defer func() { h.restoring = nil }()
	return h.data.Decode(data)
}

// encode checks a value, and returns it as JSON of a bounded size.
func (h *Host) encode(value argument) []byte {
	data := h.data.Encode(value.plain())
	if len(data) > maxEncodedBytes {
		panic(h.typeError("%s takes %d bytes, over the limit of %d", value.name, len(data), maxEncodedBytes))
	}
	return data
}

const maxEncodedBytes = 1 << 20

func (h *Host) typeError(format string, arguments ...any) *goja.Object {
	return h.rt.NewTypeError("%s: %s", h.member, fmt.Sprintf(format, arguments...))
}
