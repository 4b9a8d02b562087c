package script

import (
	"os"
	"testing"
)

func TestTypingsAreCurrent(t *testing.T) {
	committed, err := os.ReadFile("../../../scripts/types/host.d.ts")
	if err != nil {
		t.Fatal(err)
	}
	if string(committed) != Typings() {
		t.Error("scripts/types/host.d.ts is out of date: run go generate ./...")
	}
}
