package content

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"realmsmith/content/internal/codec"
)

// importOf is the parts of a file whose model has one kind, with one row.
func importOf(t *testing.T, kind Kind, row any) map[string][]byte {
	described, err := json.Marshal(model{Kinds: map[Kind]codec.Layout{kind: codec.LayoutOf(reflect.TypeOf(row).Elem())}})
	if err != nil {
		t.Fatal(err)
	}
	data := codec.Append(nil, row)
	dir := directory{IDs: []ID{7}, Ends: []uint32{uint32(len(data))}}
	return map[string][]byte{"model": described, string(kind) + " rows": data, string(kind) + " directory": codec.Append(nil, &dir)}
}

func TestAnImportOfAnEarlierModelOpens(t *testing.T) {
	type target struct{ Creature uint32 }
	type oldQuest struct {
		ID      uint32
		Givers  []uint32
		Title   string
		Targets []target
	}
	base, err := upgradeBase(importOf(t, KindQuest, &oldQuest{7, []uint32{197}, "Cleanup", []target{{6}}}))
	if err != nil {
		t.Fatal(err)
	}
	catalog, err := Build(base, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	quest := catalog.Quest(7)
	if quest.Title != "Cleanup" || quest.Targets[0].Creature != 6 || quest.Targets[0].Count != 1 {
		t.Errorf("got %+v, want the old values and the default count", quest)
	}
	if found := catalog.Find("questsStartedByCreature", 197); !slices.Equal(found, []ID{7}) {
		t.Errorf("the new index has %v", found)
	}
}

func TestAnImportOfALaterModelIsRefused(t *testing.T) {
	type futureQuest struct{ ID, Soundtrack uint32 }
	for _, kind := range []Kind{KindQuest, "soundtrack"} {
		if _, err := upgradeBase(importOf(t, kind, &futureQuest{7, 1})); err == nil || !strings.Contains(err.Error(), "newer Realmsmith") {
			t.Errorf("%s: got %v", kind, err)
		}
	}
}
