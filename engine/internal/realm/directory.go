// Package realm holds what spans maps. Only the realm's goroutine touches it.
package realm

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"realmsmith/engine/internal/seam"
)

// Member is a character that is online.
type Member struct {
	seam.Summary
	Client seam.Client
	// Script belongs to the script host.
	Script any
}

// Directory knows who is online.
type Directory struct {
	bySession   map[seam.SessionID]*Member
	byCharacter map[uint32]*Member
	byName      map[string]*Member
	// ended holds the last stay of each character that is known to be over.
	ended map[uint32]seam.Stay
}

// NewDirectory returns a directory with nobody in it.
func NewDirectory() *Directory {
	return &Directory{map[seam.SessionID]*Member{}, map[uint32]*Member{}, map[string]*Member{}, map[uint32]seam.Stay{}}
}

// Add enters a character that has come online.
func (d *Directory) Add(member *Member) {
	d.bySession[member.Session] = member
	d.byCharacter[member.Character] = member
	d.byName[strings.ToLower(member.Name)] = member
}

// Remove forgets a member.
func (d *Directory) Remove(member *Member) {
	delete(d.bySession, member.Session)
	delete(d.byCharacter, member.Character)
	delete(d.byName, strings.ToLower(member.Name))
	d.End(member.Character, member.Stay)
}

// End notes that a character's stay is over, and all before it.
func (d *Directory) End(character uint32, stay seam.Stay) {
	if stay > d.ended[character] {
		d.ended[character] = stay
	}
}

// Outdated reports whether later news of a character has overtaken a summary.
func (d *Directory) Outdated(summary seam.Summary) bool {
	member := d.byCharacter[summary.Character]
	return summary.Stay != 0 && (summary.Stay <= d.ended[summary.Character] || member != nil && summary.Stay < member.Stay)
}

// BySession returns the member that a session plays, or nil.
func (d *Directory) BySession(session seam.SessionID) *Member { return d.bySession[session] }

// ByCharacter returns the member with a character id, or nil.
func (d *Directory) ByCharacter(id uint32) *Member { return d.byCharacter[id] }

// ByName returns the member with a name in any letter case, or nil.
func (d *Directory) ByName(name string) *Member { return d.byName[strings.ToLower(name)] }

// Members lists everybody, in a repeatable order.
func (d *Directory) Members() []*Member {
	return slices.SortedFunc(maps.Values(d.byCharacter), func(a, b *Member) int {
		return cmp.Compare(a.Character, b.Character)
	})
}
