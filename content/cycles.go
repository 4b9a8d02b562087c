package content

import "slices"

// checkCycles finds rows that the rules would follow for ever.
func (b *builder) checkCycles() {
	for _, d := range b.declarations {
		if !b.catalog.leadsTo(d.kind, d.id, d.id, map[ID]bool{}) {
			continue
		}
		if d.kind == KindOf[Loot]() {
			b.fail(d.spot.Errorf("rolls itself, directly or through other tables"))
		} else {
			b.fail(d.spot.Errorf("is part of itself, directly or through other rows"))
		}
	}
}

func (c *Catalog) leadsTo(kind Kind, from, to ID, seen map[ID]bool) bool {
	if seen[from] {
		return false
	}
	seen[from] = true
	return slices.ContainsFunc(nested(c.Row(kind, from)), func(next ID) bool { return next == to || c.leadsTo(kind, next, to, seen) })
}

// nested lists the rows of its own kind that a row is evaluated through.
func nested(row any) []ID {
	switch row := row.(type) {
	case *Loot:
		return innerTables(row)
	case *Condition:
		return row.Of
	case *Pool:
		return unlessZero(row.Parent)
	default:
		return nil
	}
}
