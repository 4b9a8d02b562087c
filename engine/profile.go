package engine

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/pprof"
	"time"

	"realmsmith/engine/internal/control"
	"realmsmith/engine/internal/script"
)

const (
	profileCommand   control.Command[none, []script.Timing]     = "profile"
	goProfileCommand control.Command[time.Duration, goProfiles] = "go-profile"

	// longestProfile bounds how long a stopping server waits for one.
	longestProfile = time.Minute
)

// goProfiles are in the format of pprof.
type goProfiles struct{ CPU, Heap []byte }

// ProfileOptions ask for profiles of the Go side as well.
type ProfileOptions struct {
	// CPU and Heap are files for go tool pprof, or empty.
	CPU, Heap string
	// Length is how long the CPU is watched.
	Length time.Duration
}

// Profile prints what the scripts have cost the server that runs on a data folder, dearest first.
func Profile(ctx context.Context, dataFolder string, options ProfileOptions, output io.Writer) error {
	if err := options.write(ctx, dataFolder); err != nil {
		return err
	}
	timings, err := profileCommand.Call(ctx, dataFolder, none{})
	if err != nil {
		return err
	}
	table := newTable(output)
	fmt.Fprintln(table, "TOTAL\tLONGEST\tCALLS\tFAILURES\tHOOK\tSCRIPT")
	for _, t := range timings {
		fmt.Fprintf(table, "%v\t%v\t%d\t%d\t%s\t%s:%d\n",
			t.Total.Round(time.Microsecond), t.Longest.Round(time.Microsecond), t.Calls, t.Failures, t.Hook, t.File, t.Line)
	}
	return table.Flush()
}

func (o ProfileOptions) write(ctx context.Context, dataFolder string) error {
	switch {
	case o.CPU == "" && o.Heap == "":
		return nil
	case o.CPU == "":
		o.Length = 0
	case o.Length <= 0 || o.Length > longestProfile:
		return fmt.Errorf("--for must be longer than zero, and at most %v", longestProfile)
	}
	taken, err := goProfileCommand.Call(ctx, dataFolder, o.Length)
	if err == nil && o.CPU != "" {
		err = os.WriteFile(o.CPU, taken.CPU, 0o644)
	}
	if err == nil && o.Heap != "" {
		err = os.WriteFile(o.Heap, taken.Heap, 0o644)
	}
	return err
}

func takeGoProfiles(length time.Duration) (goProfiles, error) {
	var cpu, heap bytes.Buffer
	if err := pprof.StartCPUProfile(&cpu); err != nil {
		return goProfiles{}, err
	}
	time.Sleep(length)
	pprof.StopCPUProfile()
	runtime.GC()
	err := pprof.WriteHeapProfile(&heap)
	return goProfiles{cpu.Bytes(), heap.Bytes()}, err
}
