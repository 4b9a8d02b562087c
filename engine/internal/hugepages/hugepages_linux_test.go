package hugepages

import (
	"reflect"
	"testing"
)

func TestTheMappingHoldsTheHeapAsItGrows(t *testing.T) {
	grown := make([]byte, 200<<20)
	heap, err := heapMapping()
	if err != nil {
		t.Fatal(err)
	}
	if start := reflect.ValueOf(grown).Pointer(); start < heap.StartAddr || start+uintptr(len(grown)) > heap.EndAddr {
		t.Errorf("%d bytes at %#x are outside %#x-%#x", len(grown), start, heap.StartAddr, heap.EndAddr)
	}
}
