package modules

import "math"

// importsFirst orders modules so that evaluating one finds its imports done, which lets a load be cut
// into short steps. Of an import cycle, the module that was reached first comes first and pulls in the
// rest. This is Tarjan's algorithm.
func (b *Bundle) importsFirst(modules []*Module) []*Module {
	const finished = math.MaxInt
	var ordered, open []*Module
	// depth is a module's place among the open ones, from 1.
	depth := map[*Module]int{}
	var visit func(*Module) int
	visit = func(module *Module) int {
		if known := depth[module]; known > 0 {
			return known
		}
		open = append(open, module)
		own := len(open)
		depth[module] = own
		reached := own
		for _, specifier := range module.imports {
			// One that does not resolve is reported, with its line, when the module is evaluated.
			if imported, err := b.resolve(module.Name, specifier); err == nil {
				b.resolved[importOf{module, specifier}] = imported
				reached = min(reached, visit(imported))
			}
		}
		if reached < own {
			return reached
		}
		for _, member := range open[own-1:] {
			depth[member] = finished
		}
		ordered, open = append(ordered, open[own-1:]...), open[:own-1]
		return finished
	}
	for _, module := range modules {
		visit(module)
	}
	return ordered
}
