package game

import "realmsmith/content"

// warnOfDoubts tells whoever is editing of the changed rows that load, but cannot work as they were meant to.
func (g *Game) warnOfDoubts(changes []content.Change) {
	const toldInChat = 5
	for i, doubt := range g.Catalog().Doubts(changes) {
		g.options.Log.Warn("a row loads, but cannot work", "problem", doubt.Text)
		if i < toldInChat {
			g.tellGameMasters(doubt.Text)
		}
	}
}
