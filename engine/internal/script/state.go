package script

import (
	"maps"
	"slices"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/script/lean"
	"realmsmith/engine/internal/script/modules"
	"realmsmith/engine/internal/script/plain"
	"realmsmith/netcore/update"
)

// owner is what a handle keeps for scripts.
type owner struct {
	// states is indexed by the host's slot for a state's name.
	states []*state
	// savedStates are those of them that are saved, or were before a reload.
	savedStates []*state
	timers      map[timerKey]*timer
	// stored holds a saved owner's states as they were last encoded, those of absent packs included. It is sorted,
	// and nil for an owner that is not saved.
	stored  []namedState
	unsaved bool
}

// stateName is a pack's own state when name is empty, else one of defineState.
type stateName struct{ pack, name string }

func (n stateName) String() string {
	if n.name == "" {
		return n.pack
	}
	return n.pack + ":" + n.name
}

// stateSpec is one declaration of a state.
type stateSpec struct {
	defaults []plain.Field
	shape    *stateShape
	// version is 0 when the declaration gives none.
	version int32
	migrate *handler
	saved   bool
}

// selector picks owners: those of a class or, when id is set, of one entry, spawn or map.
type selector struct {
	class classID
	spawn bool
	id    hookKey
}

type behaviorKey struct {
	pack string
	selector
}

// selectors returns what picks this owner, narrowest first.
func (o *handle) selectors(into []selector) []selector {
	switch {
	case o.class.id == worldClass:
		into = append(into, selector{class: worldClass, id: numberKey(o.world().Map)})
	case o.class.is(entityClass):
		if e := o.entity(); e.SpawnID != 0 {
			into = append(into, selector{entityClass, true, numberKey(e.SpawnID)}, selector{class: o.class.id, id: o.key()},
				selector{class: entityClass, spawn: true})
		} else {
			into = append(into, selector{class: o.class.id, id: o.key()})
		}
	}
	for _, class := range o.class.lineage {
		into = append(into, selector{class: class})
	}
	return into
}

// maxSelectors is room for those of any owner, so that they fit on the stack.
const maxSelectors = 8

// key is an entity's entry. It keeps the failures of one kind of creature apart from the others'.
func (o *handle) key() hookKey {
	if !o.class.is(entityClass) {
		return hookKey{}
	}
	return numberKey(o.entity().Get(update.ObjectEntry))
}

// state is the object behind a script's state. It refuses on assignment what could not be kept.
type state struct {
	*stateShape
	object *goja.Object
	// values are in the order of the shape's keys, and nil where it has none. Those that it does not name are in extra.
	values []goja.Value
	extra  map[string]goja.Value

	version int32
	// generation is the host's when the state last met its declarations.
	generation int32
	saved      bool
	// touched is set by reading an object as well, since that may be changed within.
	touched bool
	// ownsValues is false until the first change: most states are only ever read, and share their defaults.
	ownsValues bool
}

// stateShape is what all the owners of a declaration's state have in common. A map in each state would take several
// times the memory, and searching a short list that is in the cache beats hashing.
type stateShape struct {
	keys     []string
	defaults []goja.Value
	host     *Host
	name     string
	// isPacks marks a pack's own state.
	isPacks bool
}

func (h *Host) newShape(name stateName, defaults []plain.Field) *stateShape {
	shape := &stateShape{host: h, name: name.String(), isPacks: name.name == ""}
	for _, field := range defaults {
		shape.keys, shape.defaults = append(shape.keys, field.Key), append(shape.defaults, field.Default)
	}
	return shape
}

func (h *Host) shapeOf(name stateName, specs []*stateSpec) *stateShape {
	for _, spec := range specs {
		if len(spec.defaults) > 0 {
			return spec.shape
		}
	}
	return h.newShape(name, nil)
}

func (h *Host) stateSlot(name stateName) int {
	slot, known := h.stateSlots[name]
	if !known {
		slot = len(h.stateSlots)
		h.stateSlots[name] = slot
	}
	return slot
}

// current returns a state that exists and has met the present code, or nil.
func (o *handle) current(slot int) *state {
	if slot < len(o.states) && o.states[slot] != nil && o.states[slot].generation == o.host.generation {
		return o.states[slot]
	}
	return nil
}

func (o *handle) packState(pack string) goja.Value {
	name := stateName{pack: pack}
	slot := o.host.stateSlot(name)
	if s := o.current(slot); s != nil {
		return s.object
	}
	var specs []*stateSpec
	for _, picks := range o.selectors(nil) {
		specs = append(specs, o.host.active.behaviors[behaviorKey{pack, picks}]...)
	}
	return o.openState(slot, name, true, specs).object
}

// openState makes a state, or brings it up to its declarations after a reload. Doing that at first use
// keeps a reload's pause independent of how many creatures there are.
func (o *handle) openState(slot int, name stateName, saved bool, specs []*stateSpec) *state {
	h := o.host
	if slot >= len(o.states) {
		o.states = append(o.states, make([]*state, slot+1-len(o.states))...)
	}
	s := o.states[slot]
	if s == nil {
		shape := h.shapeOf(name, specs)
		s = &state{stateShape: shape, values: shape.defaults}
		s.object = h.rt.NewDynamicObject(s)
		if index, found := o.findStored(s.name); found {
			stored := o.stored[index]
			s.version = stored.Version
			s.assign(h.decode(stored.Data, o).ToObject(h.rt))
		}
		o.states[slot] = s
	} else {
		s.prune()
	}
	s.generation, s.saved = h.generation, saved && o.stored != nil
	if s.saved && !slices.Contains(o.savedStates, s) {
		o.savedStates = append(o.savedStates, s)
	}
	s.upgrade(specs)
	for _, spec := range specs {
		for _, field := range spec.defaults {
			if !s.Has(field.Key) {
				s.put(field.Key, field.Default)
			}
		}
	}
	return s
}

// upgrade runs the migration of the narrowest declaration that has a version. If that fails the data
// and its version stay, for the next reload to try again.
func (s *state) upgrade(specs []*stateSpec) {
	h, wanted := s.host, &stateSpec{version: 1}
	if index := slices.IndexFunc(specs, func(spec *stateSpec) bool { return spec.version > 0 }); index >= 0 {
		wanted = specs[index]
	}
	if s.version == 0 || s.version < wanted.version && wanted.migrate == nil {
		s.version = wanted.version
	}
	if s.version >= wanted.version {
		return
	}
	draft := h.rt.NewObject()
	for _, field := range h.data.Fields(s.object) {
		must(draft.Set(field.Key, field.Copy()))
	}
	migrated := h.call(wanted.migrate, hookKey{}, nil, wanted.migrate.run, draft, h.rt.ToValue(s.version))
	if migrated == nil {
		return
	}
	if replacement, ok := migrated.(*goja.Object); ok {
		draft = replacement
	}
	s.assign(draft)
	s.prune()
	s.version, s.touched = wanted.version, true
}

func (s *state) assign(object *goja.Object) {
	s.values, s.ownsValues, s.extra = make([]goja.Value, len(s.keys)), true, nil
	for _, key := range object.Keys() {
		s.put(key, object.Get(key))
	}
}

// prune removes what was slipped into a nested object, where no assignment could refuse it.
func (s *state) prune() bool {
	problem := s.host.data.Prune("state", s.object)
	if problem != nil {
		s.host.report("state", &modules.Fault{Location: modules.Location{File: s.name}, Message: problem.Error()})
	}
	return problem == nil || !problem.TooLarge()
}

func (s *state) value(key string) goja.Value {
	if index := lean.Index(s.keys, key); index >= 0 {
		return s.values[index]
	}
	return s.extra[key]
}

func (s *state) put(key string, value goja.Value) {
	if index := lean.Index(s.keys, key); index >= 0 {
		if !s.ownsValues {
			s.values, s.ownsValues = slices.Clone(s.values), true
		}
		s.values[index] = value
	} else if s.extra == nil {
		s.extra = map[string]goja.Value{key: value}
	} else {
		s.extra[key] = value
	}
}

func (s *state) Get(key string) goja.Value {
	switch value := s.value(key).(type) {
	case *goja.Object:
		s.touched = true
		return value
	case *plain.Uncopied:
		s.put(key, value.Copy())
		return s.Get(key)
	default:
		return value
	}
}

func (s *state) Set(key string, value goja.Value) bool {
	check := s.host.data.CheckSurface
	if s.isPacks {
		check = s.host.data.Check
	}
	if problem := check(key, value); problem != nil {
		panic(s.host.rt.NewTypeError("state.%s", problem))
	}
	s.put(key, value)
	s.touched = true
	return true
}

func (s *state) Delete(key string) bool {
	s.put(key, nil)
	delete(s.extra, key)
	s.touched = true
	return true
}

func (s *state) Keys() []string {
	keys := slices.Collect(maps.Keys(s.extra))
	for index, key := range s.keys {
		if s.values[index] != nil {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

func (s *state) Has(key string) bool { return s.value(key) != nil }
func (*state) Describe() string      { return "a state itself (keep a copy: { ...state })" }
