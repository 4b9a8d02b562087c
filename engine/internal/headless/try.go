package headless

import (
	"errors"

	"realmsmith/content"
	"realmsmith/engine/internal/game"
)

// Try loads packs as a server would and returns their content. The test files of the pack named tested, if there is
// one, are loaded as well, but not run.
func Try(base *content.Base, packs []*content.Pack, tested string) (*content.Catalog, error) {
	source, codeErr := game.Compile(packs, tested != "", nil)
	// A mistake in a script should not hide those in the data.
	_, dataErr := content.Build(base, packs, content.NewScratchNumbers())
	if err := errors.Join(dataErr, codeErr); err != nil {
		return nil, err
	}
	w, err := New(Setup{Base: base, Source: source, Tests: source.Bundle.TestsOf(tested)})
	if err != nil {
		return nil, err
	}
	return w.Catalog(), w.Close()
}
