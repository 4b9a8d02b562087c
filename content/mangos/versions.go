package mangos

import (
	"cmp"
	"strings"
)

// VMaNGOS keeps the world of every patch. Ours is the last, 1.12.
var ourVersion = map[string]uint32{"patch": 10, "build": 5875}

// versions picks the rows that hold in our version. A row either has a range of them, or holds until a later row does.
type versions struct {
	// ranged is "patch" or "build" if rows have a range of that, and column likewise if they have one.
	ranged, column string
	identity       []string
	latest         map[[2]uint32]uint32
}

func newVersions(r *record, form tableForm) versions {
	v := versions{identity: strings.Fields(cmp.Or(form.identity, r.columns.names[0])), latest: map[[2]uint32]uint32{}}
	for _, unit := range []string{"build", "patch"} {
		if r.has(unit + "_min") {
			v.ranged = unit
		} else if r.has(unit) {
			v.column = unit
		}
	}
	return v
}

func (v versions) key(r *record) (key [2]uint32) {
	for i, column := range v.identity {
		key[i] = r.uint(column)
	}
	return key
}

// consider must see every row before holds sees any.
func (v versions) consider(r *record) {
	if version := r.uint(v.column); version <= ourVersion[v.column] {
		v.latest[v.key(r)] = max(v.latest[v.key(r)], version)
	}
}

func (v versions) holds(r *record) bool {
	if ours := ourVersion[v.ranged]; v.ranged != "" {
		if last := v.ranged + "_max"; r.uint(v.ranged+"_min") > ours || r.has(last) && r.uint(last) < ours {
			return false
		}
	}
	return v.column == "" || r.uint(v.column) == v.latest[v.key(r)]
}
