package mangos

import (
	"cmp"
	"slices"

	"realmsmith/content"
)

var kindCondition = content.KindOf[content.Condition]()

// impliedConditions numbers those that the database spells out within another table's row.
const impliedConditions = stretch(1)

var blankCondition = withDefaults[content.Condition]()

func (im *importer) conditions() {
	im.scan("conditions", func(r *record) {
		const reversed, swapped = 0x1, 0x2
		c := im.translateCondition(r, r.int("type"), r.int("value1"), r.int("value2"))
		if r.int("type") < 0 && len(c.Of) > 1 && r.has("value3") {
			c.Of = append(c.Of, slots(2, func(n int) (content.ID, bool) { return r.id(nth("value#", n+2)), r.flag(nth("value#", n+2)) })...)
		}
		flags := r.ifAny("flags")
		c.Not, c.OfSource = c.Not != (flags&reversed != 0), c.OfSource != (flags&swapped != 0)
		c.ID = r.id("condition_entry")
		if c.ID >= stretchLength {
			r.skip("its number is too large")
		}
		r.put(completed(c))
	})
	// A part is numbered below its whole, which rules out cycles.
	for _, c := range all[content.Condition](im.rows) {
		if slices.ContainsFunc(c.Of, func(part content.ID) bool {
			return find[content.Condition](im.rows, part) == nil || part >= c.ID && part < stretchLength
		}) {
			im.report.clear("condition.of")
			*c = *completed(content.Condition{ID: c.ID, Test: "never"})
		}
	}
}

// completed fills in the defaults of the fields that a test does not use.
func completed(c content.Condition) *content.Condition {
	c.Team, c.Count = cmp.Or(c.Team, blankCondition.Team), cmp.Or(c.Count, blankCondition.Count)
	if !slices.Contains([]string{"level", "skill", "reputation", "honorRank", "lastWaypoint"}, c.Test) {
		c.Max = blankCondition.Max
	}
	return &c
}

// imply adds a condition that has no number in the database, and returns the one that it gets.
func (v *verdict) imply(c content.Condition) content.ID {
	c.ID = impliedConditions.id(content.ID(len(v.rows[kindCondition]) + 1))
	v.put(completed(c))
	return c.ID
}

// settleConditions runs once references are cleared: nobody has a quest or an item that does not exist.
func (im *importer) settleConditions() {
	for _, c := range all[content.Condition](im.rows) {
		if c.LacksSubject() != "" {
			*c = *completed(content.Condition{ID: c.ID, Test: "never", Not: c.Not})
		}
	}
}
