package script

import (
	_ "embed"
	"sync"

	"realmsmith/engine/internal/script/modules"
)

//go:embed testing_actions.js
var actionsSource []byte

// actionsLibrary is the part of "realmsmith/test" that plays the game.
var actionsLibrary = sync.OnceValue(func() *modules.Module {
	module, err := modules.Compile(testName+"-actions", actionsSource)
	must(err)
	return module
})
