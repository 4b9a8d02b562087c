package script

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/script/modules"
	"realmsmith/engine/internal/script/plain"
	"realmsmith/engine/internal/world"
)

// storedOwner is the one serialised form of what scripts keep on a character or the realm.
type storedOwner struct {
	States map[string]storedState `json:"states,omitempty"`
	Timers []storedTimer          `json:"timers,omitempty"`
}

type storedState struct {
	Version int32           `json:"version"`
	Data    json.RawMessage `json:"data"`
}

type namedState struct {
	name string
	storedState
}

// findStored returns where a state is in o.stored, or where it belongs.
func (o *handle) findStored(name string) (int, bool) {
	return slices.BinarySearchFunc(o.stored, name, func(each namedState, name string) int { return cmp.Compare(each.name, name) })
}

// storedTimer has the time left rather than when it is due: timers pause while their owner is away.
type storedTimer struct {
	Pack  string          `json:"pack"`
	Name  string          `json:"name"`
	Left  int64           `json:"left"`
	Every *[2]int64       `json:"every,omitempty"`
	Data  json.RawMessage `json:"data,omitempty"`
}

// SavedState returns a character's saved form with one state in it, named as pack:name. The value is plain data.
func SavedState(name string, value any) []byte {
	state, err := json.Marshal(value)
	must(err)
	data, err := json.Marshal(storedOwner{States: map[string]storedState{name: {Version: 1, Data: state}}})
	must(err)
	return data
}

// Restore gives a player what the scripts kept of it. States are decoded when first used.
func (h *Host) Restore(p *world.Player) error {
	return h.entityHandle(p.Entity).restore(p.Character.Scripts)
}

// Unsaved reports whether a player has changed since its last Snapshot. With thorough set it also looks
// at the states that nobody has opened since, which a script may have changed through a kept reference.
func (h *Host) Unsaved(p *world.Player, thorough bool) bool {
	return h.entityHandle(p.Entity).collect(thorough) || p.Unsaved()
}

// Snapshot returns a player's whole state, as of the last call to Unsaved.
func (h *Host) Snapshot(p *world.Player) *saved.Character {
	return p.Snapshot(h.entityHandle(p.Entity).serialise())
}

// SaveRealm returns the realm's state and timers, or nil if they have not changed. thorough is as for Unsaved.
func (h *Host) SaveRealm(thorough bool) []byte {
	if changed := h.realm.collect(thorough); !changed && (!thorough || len(h.realm.timers) == 0) {
		return nil
	}
	return h.realm.serialise()
}

// SaveWorld is SaveRealm for a world, without its timers.
func (h *Host) SaveWorld(w *world.World, thorough bool) []byte {
	if o := h.worldHandle(w); o.collect(thorough) {
		return o.serialise()
	}
	return nil
}

// savesTimers is false for a world, whose timers are many and are about entities that do not outlast it.
func (o *handle) savesTimers() bool { return o.class.id != worldClass }

func (o *handle) restore(data []byte) error {
	var stored storedOwner
	if len(data) > 0 {
		if err := json.Unmarshal(data, &stored); err != nil {
			return fmt.Errorf("saved script state: %w", err)
		}
	}
	o.stored = make([]namedState, 0, len(stored.States))
	for _, name := range slices.Sorted(maps.Keys(stored.States)) {
		o.stored = append(o.stored, namedState{name, stored.States[name]})
	}
	fault := o.host.attempt(modules.Location{File: "saved timers"}, func() {
		for _, each := range stored.Timers {
			t := &timer{timerKey: timerKey{timerName: timerName{each.Pack, each.Name}}, data: goja.Undefined()}
			if each.Every != nil {
				t.repeats, t.period = true, delay{each.Every[0], each.Every[1]}
			}
			if each.Data != nil {
				t.data = o.host.decode(each.Data, o)
			}
			o.setTimer(t, each.Left)
		}
	})
	o.unsaved = false
	if fault != nil {
		return fault
	}
	return nil
}

func (o *handle) touchStates() {
	for _, s := range o.savedStates {
		s.touched = true
	}
}

// collect encodes the saved states that may have changed, and reports whether anything is unsaved.
// A state that cannot be encoded keeps its last good copy.
func (o *handle) collect(thorough bool) bool {
	for _, s := range o.savedStates {
		if !s.saved || !s.touched && !thorough {
			continue
		}
		if fault := o.host.attempt(modules.Location{File: s.name}, func() { o.store(s) }); fault != nil {
			o.host.report("saving", fault)
		}
		s.touched = false
	}
	return o.unsaved
}

func (o *handle) store(s *state) {
	h := o.host
	data, isPlain := h.data.TryAppend(take(&h.encoded), s)
	if !isPlain && s.prune() {
		data, isPlain = h.data.TryAppend(data[:0], s)
	}
	if h.encoded = data; !isPlain {
		return
	}
	index, found := o.findStored(s.name)
	if !found {
		o.stored = slices.Insert(o.stored, index, namedState{name: s.name})
	}
	if old := &o.stored[index]; old.Version != s.version || !bytes.Equal(old.Data, data) {
		old.Version, old.Data, o.unsaved = s.version, append(old.Data[:0], data...), true
	}
}

// serialise writes a storedOwner by hand, since json.Marshal would parse every state again.
func (o *handle) serialise() []byte {
	h := o.host
	text := append(take(&h.encoded), `{"states":{`...)
	for _, each := range o.stored {
		text = append(plain.AppendString(plain.Separate(text), each.name), `:{"version":`...)
		text = append(strconv.AppendInt(text, int64(each.Version), 10), `,"data":`...)
		text = append(append(text, each.Data...), '}')
	}
	text = append(text, `},"timers":[`...)
	if o.savesTimers() {
		for _, t := range slices.SortedFunc(maps.Values(o.timers), func(a, b *timer) int { return cmp.Compare(a.serial, b.serial) }) {
			if t.sleeper == nil {
				text = h.appendTimer(plain.Separate(text), t)
			}
		}
	}
	text = append(text, "]}"...)
	h.encoded, o.unsaved = text, false
	return bytes.Clone(text)
}

func (h *Host) appendTimer(text []byte, t *timer) []byte {
	text = plain.AppendString(append(text, `{"pack":`...), t.pack)
	text = plain.AppendString(append(text, `,"name":`...), t.name)
	text = strconv.AppendInt(append(text, `,"left":`...), t.due-h.Now(), 10)
	if t.repeats {
		text = fmt.Appendf(text, `,"every":[%d,%d]`, t.period.low, t.period.high)
	}
	if !goja.IsUndefined(t.data) {
		fault := h.attempt(modules.Location{File: t.pack}, func() {
			data := h.encode(argument{h, t.data, "the data of timer " + t.name})
			text = append(append(text, `,"data":`...), data...)
		})
		if fault != nil {
			h.report("saving", fault)
		}
	}
	return append(text, '}')
}
