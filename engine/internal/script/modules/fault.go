package modules

import (
	"fmt"

	"github.com/dop251/goja"
)

// Location is a place in a pack's source. Line is 0 when only the file is known.
type Location struct {
	File         string
	Line, Column int
}

func (l Location) String() string {
	if l.Line == 0 {
		return l.File
	}
	return fmt.Sprintf("%s:%d:%d", l.File, l.Line, l.Column)
}

// Locate returns where the stack frame of a module is in its source.
func Locate(frame goja.StackFrame) Location {
	position := frame.Position()
	// Source maps count columns from 0.
	return Location{frame.SrcName(), position.Line, position.Column + 1}
}

// Fault is an error of a script, charged to a place in its source.
type Fault struct {
	Location
	Message string
	// Hook is what was being handled, once the fault has been reported.
	Hook string
	// Stack is the calls that led to it, innermost first.
	Stack []Location
	// TimedOut is set when the watchdog stopped the script.
	TimedOut bool
}

func (f *Fault) Error() string { return f.String() + ": " + f.Message }
