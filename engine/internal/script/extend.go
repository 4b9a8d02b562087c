package script

import (
	"slices"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/script/modules"
)

// extension is a method or accessor that a pack adds to a class of handles.
type extension struct {
	class      classID
	name       string
	descriptor goja.Value
	at         modules.Location
}

// reflection is the built-ins that goja has no Go API for, taken before a script can replace them.
type reflection struct{ describe, define goja.Callable }

func newReflection(rt *goja.Runtime) reflection {
	object := rt.Get("Object").ToObject(rt)
	describe, _ := goja.AssertFunction(object.Get("getOwnPropertyDescriptor"))
	define, _ := goja.AssertFunction(object.Get("defineProperty"))
	return reflection{describe, define}
}

func (h *Host) extend(class classID, members *goja.Object) {
	r, at := h.declaring()
	for _, name := range members.GetOwnPropertyNames() {
		if name == "constructor" {
			continue
		}
		h.refuseClash(r, class, name)
		descriptor, err := h.reflection.describe(goja.Undefined(), members, h.rt.ToValue(name))
		must(err)
		must(descriptor.(*goja.Object).Set("configurable", true))
		r.extensions = append(r.extensions, extension{class, name, descriptor, at})
	}
}

func (h *Host) refuseClash(r *registry, class classID, name string) {
	for _, bound := range h.classes {
		if bound.is(class) && bound.builtIn[name] {
			panic(h.typeError("%s.%s is built in", bound.kind, name))
		}
	}
	for _, other := range r.extensions {
		// A narrower class may refine what a wider one has.
		if other.name == name && other.class == class {
			panic(h.typeError("%s.%s was already added at %s", h.classes[class].kind, name, other.at))
		}
	}
}

// applyExtensions changes the prototypes in place, so every handle has the new code at once.
func (h *Host) applyExtensions(r *registry) {
	for _, bound := range h.classes {
		for _, name := range bound.extended {
			must(bound.prototype.Delete(name))
		}
		bound.extended = nil
		for _, class := range slices.Backward(bound.lineage) {
			for _, added := range r.extensions {
				if added.class != class {
					continue
				}
				_, err := h.reflection.define(goja.Undefined(), bound.prototype, h.rt.ToValue(added.name), added.descriptor)
				must(err)
				bound.extended = append(bound.extended, added.name)
			}
		}
	}
}
