package guard

import (
	_ "embed"
	"time"

	"github.com/dlclark/regexp2/v2"
	"github.com/dop251/goja"
)

const (
	// MaxText is the longest string, in characters, that built-ins and the host accept or make.
	MaxText = 1 << 22
	// MaxElements is the same for arrays.
	MaxElements = 1 << 18
	// MaxCallDepth stops runaway recursion.
	MaxCallDepth = 1500
	// matchTimeout ends a match that backtracks without end. goja turns that into a RangeError. It goes by the wall
	// clock, so it is far longer than a busy machine leaves a thread waiting: a sound match must never fail.
	matchTimeout = 3 * time.Second
)

//go:embed builtins.js
var builtinsSource string

var builtins = goja.MustCompile("builtins", builtinsSource, true)

func init() { regexp2.DefaultMatchTimeout = matchTimeout }

// Restrain caps the built-ins that can spend seconds or gigabytes in one step, where no interrupt
// reaches them.
func Restrain(rt *goja.Runtime) error {
	rt.SetMaxCallStackSize(MaxCallDepth)
	value, err := rt.RunProgram(builtins)
	if err != nil {
		return err
	}
	install, _ := goja.AssertFunction(value)
	_, err = install(goja.Undefined(), rt.ToValue(MaxText), rt.ToValue(MaxElements))
	return err
}
