package mangos

import "realmsmith/content/mangos/internal/source"

type dialect struct {
	name   string
	tables tableForms
}

func recognise(*source.Database) *dialect { return &dialect{name: "MaNGOS Zero"} }
