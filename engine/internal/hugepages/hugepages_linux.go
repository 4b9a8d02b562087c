package hugepages

import (
	"bytes"
	"context"
	"errors"
	"os"
	"reflect"
	"time"

	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"
)

const (
	period = 5 * time.Second
	// A server that uses less than this of each period is left alone, since a huge page is resident even where it is unused.
	busyTime = period / 5
)

// Keep gathers the heap again and again, as it grows and as Go gives parts of it back, until ctx ends.
func Keep(ctx context.Context) error {
	// The kernel would do it even against the system's own setting.
	if mode, err := os.ReadFile("/sys/kernel/mm/transparent_hugepage/enabled"); err != nil || bytes.Contains(mode, []byte("[never]")) {
		return nil //nolint:nilerr // a kernel without huge pages has no such file
	}
	for used := cpuTime(); ; {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(period):
		}
		if cpuTime()-used >= busyTime {
			if err := gather(); err != nil {
				return err
			}
		}
		used = cpuTime()
	}
}

func cpuTime() time.Duration {
	var usage unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// landmark is somewhere in the heap.
var landmark = bytes.Clone([]byte("landmark"))

func gather() error {
	heap, err := heapMapping()
	if err == nil {
		// It does what it can, and calls a range with nothing in it an error. Linux before 6.1 does nothing.
		_, _, _ = unix.Syscall(unix.SYS_MADVISE, heap.StartAddr, heap.EndAddr-heap.StartAddr, unix.MADV_COLLAPSE)
	}
	return err
}

func heapMapping() (*procfs.ProcMap, error) {
	self, err := procfs.Self()
	if err != nil {
		return nil, err
	}
	mappings, err := self.ProcMaps()
	address := reflect.ValueOf(landmark).Pointer()
	for _, mapping := range mappings {
		if mapping.StartAddr <= address && address < mapping.EndAddr {
			return mapping, nil
		}
	}
	return nil, errors.Join(errors.New("the heap is not among the process's mappings"), err)
}
