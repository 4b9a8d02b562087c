package content

import (
	"encoding/json"
	"fmt"
	"reflect"
	"sync"

	"realmsmith/content/internal/codec"
	"realmsmith/content/internal/schema"
)

// model is how an import's rows are laid out, and which indexes it has.
type model struct {
	Kinds   map[Kind]codec.Layout `json:"kinds"`
	Indexes []string              `json:"indexes"`
}

var describeModel = sync.OnceValue(func() []byte {
	current := model{Kinds: map[Kind]codec.Layout{}}
	for _, info := range kinds {
		current.Kinds[info.Kind] = codec.LayoutOf(info.Type)
	}
	for _, index := range indexes {
		current.Indexes = append(current.Indexes, index.Name)
	}
	description, _ := json.Marshal(current) // strings and numbers cannot fail
	return description
})

// upgradeBase reads an import that an earlier model wrote. Fields that it lacks take their defaults.
func upgradeBase(parts map[string][]byte) (*Base, error) {
	var stored model
	if err := json.Unmarshal(parts["model"], &stored); err != nil {
		return nil, fmt.Errorf("its model cannot be read: %w", err)
	}
	rows := Rows{}
	for kind, layout := range stored.Kinds {
		info, known := kindsByName[kind]
		if !known {
			return nil, fmt.Errorf("it has %s rows, which only a newer Realmsmith knows", kind)
		}
		old, err := tableFromParts(parts, KindInfo{Kind: kind, Type: layout.Type()})
		if err != nil {
			return nil, err
		}
		for i := range old.IDs {
			row := reflect.New(info.Type)
			if err := codec.CarryOver(row.Elem(), reflect.ValueOf(old.rowAt(i)).Elem(), schema.SetDefaults); err != nil {
				return nil, fmt.Errorf("its %s rows are from a newer Realmsmith: %w", kind, err)
			}
			rows.Put(row.Interface())
		}
	}
	return NewBase(rows), nil
}
