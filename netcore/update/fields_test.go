package update

import (
	"slices"
	"strings"
	"testing"

	"realmsmith/internal/msgtest"
)

func fieldAt(kind Kind, slot uint16) *Field {
	for i := range Fields {
		if f := &Fields[i]; kind.Has(f) && f.Slot <= slot && slot < f.Slot+f.Size {
			return f
		}
	}
	return nil
}

func sees(kind Kind, audience Audience, slot uint16) bool {
	return visible[kind][audience][slot/32]&(1<<(slot%32)) != 0
}

func TestFieldsMatchTheReference(t *testing.T) {
	var reference []struct {
		Object, Name, Type string
		Offset, Size       uint16
		Visibility         []string
	}
	msgtest.ReadShared(t, "update_fields.json", &reference)
	kindOf := map[string]Kind{
		"object": Item, "item": Item, "container": Container, "unit": Unit, "player": Player,
		"gameobject": GameObject, "dynamicobject": DynamicObject, "corpse": Corpse,
	}
	typeOf := map[string]Type{"int": Int, "float": Float, "bytes": Bytes, "two_short": Shorts, "guid": GUID}
	audienceOf := map[string]Audience{"party": Party, "owner": Owner, "item_owner": Owner, "private": Self, "special_info": Self}
	ends := map[Kind]uint16{}
	for _, want := range reference {
		kind, wantType, widest := kindOf[want.Object], typeOf[want.Type], Self+1
		ends[kind] = max(ends[kind], want.Offset+want.Size)
		for _, name := range want.Visibility {
			widest = min(widest, audienceOf[name])
		}
		switch {
		case strings.HasPrefix(want.Name, "PLAYER_VISIBLE_ITEM"):
			wantType = Int // one array here
		case want.Name == "PLAYER_FIELD_MOD_DAMAGE_DONE_PCT":
			wantType = Float // as servers fill it
		case want.Name == "DYNAMICOBJECT_PAD":
			widest = Self + 1
		}
		for slot := want.Offset; slot < want.Offset+want.Size; slot++ {
			if f := fieldAt(kind, slot); f != nil && (f.Type != wantType || f.Dynamic != slices.Contains(want.Visibility, "dynamic")) {
				t.Errorf("%s is %+v", want.Name, f)
			}
			for audience := range Self + 1 {
				if sees(kind, audience, slot) != (audience >= widest) {
					t.Errorf("%s: wrong for audience %d", want.Name, audience)
				}
			}
		}
	}
	for kind := Item; kind <= Corpse; kind++ {
		if kind.Slots() != ends[kind] {
			t.Errorf("kind %d has %d slots, not %d", kind, kind.Slots(), ends[kind])
		}
	}
}

// Neighbours of the same type and audience could swap places unseen by the test above.
func TestWellKnownSlots(t *testing.T) {
	got := []int{
		ObjectEntry, ItemStackCount, ItemDurability, ContainerSlots, UnitTarget, UnitHealth, UnitLevel, UnitFlags, UnitDisplay,
		UnitNPCFlags, PlayerQuestLog, PlayerVisibleItems, PlayerInventory, PlayerExperience, PlayerMoney, GameObjectType,
	}
	if want := []int{3, 14, 46, 50, 16, 22, 34, 46, 131, 147, 198, 258, 486, 716, 1176, 21}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestFieldNamesAreUnique(t *testing.T) {
	for i, f := range Fields {
		if slices.ContainsFunc(Fields[:i], func(g Field) bool { return g.Name == f.Name }) {
			t.Errorf("%s is declared twice", f.Name)
		}
	}
}
