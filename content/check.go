package content

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"realmsmith/content/internal/tomlfile"
)

// Finding is something in a pack's data that loads, but may not do what its author meant.
type Finding struct {
	// Text begins with a file and a line.
	Text string
	// Meant is set for a patch over that of a pack which the patching one depends on.
	Meant bool
}

// clientKinds are the rows that stand for one of the client's own, so a pack cannot add any.
var clientKinds = []Kind{KindMap, KindSpell, "faction", "faction_template", "area", "skill", "talent", "enchantment"}

type namedDisplay struct {
	of   string
	id   ID
	spot tomlfile.Spot
}

// Check reports where one of the packs that the catalog was built from patches a field that another patches too
// and, if there is an import to tell by, where it names something that the client lacks.
func (c *Catalog) Check(packs []*Pack, name string) []Finding {
	var findings []Finding
	reach := reachable(packs)
	for _, layers := range c.declared {
		for i, d := range layers {
			if d.pack.Name == name {
				findings = slices.Concat(findings, c.unknownToClient(d), c.doubts(d))
			}
			for _, earlier := range layers[:i] {
				if earlier.patches && (d.pack.Name == name || earlier.pack.Name == name) {
					findings = append(findings, conflicts(earlier, d, reach[d.pack.Name][earlier.pack.Name])...)
				}
			}
		}
	}
	slices.SortFunc(findings, func(a, b Finding) int { return strings.Compare(a.Text, b.Text) })
	return findings
}

func (c *Catalog) unknownToClient(d *declaration) []Finding {
	if !c.Imported() {
		return nil
	}
	var findings []Finding
	lacks := func(at tomlfile.Spot, what string, id ID) {
		findings = append(findings, Finding{Text: at.Errorf("the client has no %s %d", what, id).Error()})
	}
	if d.key == "" && slices.Contains(clientKinds, d.kind) && !c.base.has(d.kind, d.id) {
		lacks(d.spot, strings.ReplaceAll(string(d.kind), "_", " "), d.id)
	}
	if spell, isSpell := c.Row(d.kind, d.id).(*Spell); isSpell && d.key != "" && !c.base.has(KindSpell, spell.ClientSpell) {
		lacks(d.spot.In("client_spell"), "spell", spell.ClientSpell)
	}
	if known, listed := c.base.row(KindOf[ClientDisplays](), 1).(*ClientDisplays); listed {
		lists := map[string][]ID{"creature": known.Creatures, "object": known.GameObjects, "item": known.Items}
		for _, display := range d.displays {
			if display.id != 0 && !slices.Contains(lists[display.of], display.id) {
				lacks(display.spot, display.of+" display", display.id)
			}
		}
	}
	return findings
}

func conflicts(earlier, later *declaration, meant bool) []Finding {
	var findings []Finding
	for _, old := range earlier.settings() {
		for _, set := range later.settings() {
			if set.undoes(old) {
				problem := fmt.Errorf("pack %s patches this too, at %s, and %s wins", earlier.pack.Name, old.spot, winner(old, set))
				findings = append(findings, Finding{set.spot.Errorf("%w", problem).Error(), meant})
			}
		}
	}
	return findings
}

// setting is one value that a declaration writes.
type setting struct {
	pack string
	// keys lead to it from the row.
	keys  []string
	value any
	spot  tomlfile.Spot
}

func (d *declaration) settings() []setting {
	var all []setting
	var collect func(value any, at tomlfile.Spot)
	collect = func(value any, at tomlfile.Spot) {
		table, isTable := value.(map[string]any)
		if !isTable {
			all = append(all, setting{d.pack.Name, at.Keys()[len(d.spot.Keys()):], value, at})
		}
		for _, key := range sortedKeys(table) {
			collect(table[key], at.In(key))
		}
	}
	collect(d.value, d.spot)
	return all
}

func (s setting) removesRow() bool {
	return slices.Equal(s.keys, []string{removeKey}) && s.value == true
}

// wholeRow is true of a setting that leaves nothing of the layers below.
func (s setting) wholeRow() bool { return s.removesRow() || slices.Equal(s.keys, []string{likeKey}) }

func (s setting) editsList() bool {
	return len(s.keys) > 1 && slices.Contains([]string{addKey, removeKey}, s.keys[len(s.keys)-1])
}

// undoes reports whether this setting and an earlier one cannot both have their effect.
func (s setting) undoes(old setting) bool {
	shared := min(len(s.keys), len(old.keys))
	switch {
	case slices.Equal(s.keys, old.keys) && reflect.DeepEqual(s.value, old.value):
		return false
	case s.wholeRow(), old.removesRow():
		return true
	}
	return !s.editsList() && slices.Equal(s.keys[:shared], old.keys[:shared])
}

func winner(old, later setting) string {
	if old.removesRow() {
		return old.pack
	}
	return later.pack
}
