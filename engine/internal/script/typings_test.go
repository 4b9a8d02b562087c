package script

import (
	"os"
	"strings"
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

// A name that is misspelt in the list would be promised for good.
func TestEveryUnstableNameIsABinding(t *testing.T) {
	members := map[string][]member{"": moduleMembers(nil)}
	for _, declared := range classTable() {
		members[declared.name] = declared.members
	}
	for owner, names := range unstable {
		tagged := 0
		for _, m := range members[owner] {
			if strings.Contains(m.typing(owner, "", ""), "@unstable") {
				tagged++
			}
		}
		if tagged != len(names) {
			t.Errorf("%q has only %d of %v", owner, tagged, names)
		}
	}
}
