package script

import (
	"sync"

	"github.com/dop251/goja"

	"realmsmith/content"
	"realmsmith/engine/internal/script/views"
)

const contentType = `{ readonly [K in keyof Rows]: (ref: Ref) => Rows[K] | null } & Content`

var scriptNames = sync.OnceValue(func() map[content.Kind]string {
	names := map[content.Kind]string{}
	for _, info := range content.Kinds() {
		names[info.Kind] = info.ScriptName
	}
	return names
})

// contentAPI is what content has beside a function for each kind.
func contentAPI() class {
	kinds, indexes := map[string]content.Kind{}, map[string]content.IndexInfo{}
	for kind, name := range scriptNames() {
		kinds[name] = kind
	}
	for _, index := range content.Indexes() {
		indexes[index.Name] = index
	}
	return class{
		name: "Content", parent: noClass, doc: "Ways into the content, beside a function for each kind of row.",
		types: `
/** Content is named by its number, or as "pack:name". */
export type Ref = number | string;`,
		members: []member{
			getter("imported: boolean", "Whether there is an import under the packs.",
				func(o *handle) bool { return o.host.catalog().Imported() }),
			method("id(kind: keyof Rows, ref: Ref): number", "The number of a row. It throws if there is none.",
				func(_ *handle, a arguments) goja.Value {
					return a.rt.ToValue(uint32(a.at(1).existing(oneOf(a.at(0), kinds))))
				}),
			method("ids(kind: keyof Rows): number[]", "The numbers of all rows of a kind.", func(_ *handle, a arguments) goja.Value {
				return array(a.Host, a.catalog().IDs(oneOf(a.at(0), kinds)), func(id content.ID) uint32 { return uint32(id) })
			}),
			method("find<I extends keyof Indexes>(index: I, key: number): Indexes[I][]", "The rows that have a key in an index.",
				func(_ *handle, a arguments) goja.Value {
					index := oneOf(a.at(0), indexes)
					return array(a.Host, a.catalog().Find(index.Name, content.ID(a.at(1).uint32())),
						func(id content.ID) goja.Value { return a.row(index.Kind, id) })
				}),
		},
	}
}

func (h *Host) contentObject() *goja.Object {
	object := h.namespace(contentAPI().members)
	for kind, name := range scriptNames() {
		must(object.Set(name, h.bindFunction(method(name+"(ref: Ref)", "", func(_ *handle, a arguments) goja.Value {
			if id, ok := a.at(0).resolve(kind); ok {
				return a.row(kind, id)
			}
			return goja.Null()
		}))))
	}
	return object
}

type rowKey struct {
	kind content.Kind
	id   content.ID
}

// maxKeptRows bounds the views that a runtime keeps. Past it they are made afresh.
const maxKeptRows = 30_000

// row returns the view of a row, or null.
func (h *Host) row(kind content.Kind, id content.ID) goja.Value {
	r := h.registry()
	if view := r.rows[rowKey{kind, id}]; view != nil {
		return view
	}
	row := h.catalog().Row(kind, id)
	if row == nil {
		return goja.Null()
	}
	if len(r.rows) >= maxKeptRows {
		clear(r.rows)
	}
	view := views.Of(h.rt, row)
	r.rows[rowKey{kind, id}] = view
	return view
}

// resolve turns a Ref into a number. It reports false for a name that nothing has, and for a number that
// nothing could have.
func (a argument) resolve(kind content.Kind) (content.ID, bool) {
	if goja.IsString(a.value) {
		return a.host.catalog().Resolve(kind, a.text())
	}
	if !goja.IsNumber(a.value) {
		panic(a.expected(`a number or "pack:name"`))
	}
	id := content.ID(a.value.ToInteger())
	return id, float64(id) == a.value.ToFloat()
}

// lookUp throws for an unknown name. A number needs no row: a player may hold an item whose pack is gone.
func (a argument) lookUp(kind content.Kind) content.ID {
	id, ok := a.resolve(kind)
	if !ok {
		panic(a.missing(kind))
	}
	return id
}

// existing throws unless there is such a row.
func (a argument) existing(kind content.Kind) content.ID {
	id := a.lookUp(kind)
	if a.host.catalog().Row(kind, id) == nil {
		panic(a.missing(kind))
	}
	return id
}

func (a argument) missing(kind content.Kind) *goja.Object {
	return a.host.rt.NewTypeError("there is no %s %s%s", scriptNames()[kind], describe(a.value), a.host.catalog().Advice(kind, a.value.String()))
}
