package content

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
)

// clientParameters has, for each type of game object, the key of the field that the client
// takes at each position of its parameters. A dash is a parameter with no field.
var clientParameters = map[string]string{
	"door":          "starts_open lock auto_close",
	"button":        "starts_open lock auto_close linked_trap",
	"quest_giver":   "lock - - gossip_menu animation",
	"chest":         "lock - restock consumable - - - linked_trap quest level - - - - - party_loot",
	"generic":       "- - server_only - - quest",
	"trap":          "lock level radius spell charges cooldown auto_close start_delay server_only stealthed",
	"chair":         "slots height owner_only",
	"spell_focus":   "focus radius linked_trap server_only quest",
	"text":          "page",
	"goober":        "lock quest - auto_close animation consumable cooldown page - - spell - linked_trap - - - - - - gossip_menu",
	"transport":     "- starts_open auto_close",
	"camera":        "lock cinematic",
	"ship":          "route speed acceleration",
	"ritual":        "slots spell channel_spell - - - party_only",
	"spell_caster":  "spell charges party_only",
	"meeting_stone": "level max_level area",
	"flag_stand":    "lock spell radius",
	"fishing_hole":  "radius - - - lock",
}

// clientUnits has how many of the client's units make one of ours, where they differ.
var clientUnits = map[string]float64{"auto_close": 65.536, "restock": 0.001, "cooldown": 0.001, "start_delay": 0.001}

// parameters visits the fields that the client takes for an object of this type.
func (g *GameObject) parameters(visit func(position int, key string, field reflect.Value, unit float64)) {
	types, row := Names("gameObjectType").Names, reflect.ValueOf(g).Elem()
	if int(g.Type) >= len(types) {
		return
	}
	fields := Fields(row.Type())
	for position, key := range strings.Fields(clientParameters[types[g.Type].Word]) {
		if i := slices.IndexFunc(fields, func(f Field) bool { return f.TOMLKey == key }); i >= 0 {
			unit, differs := clientUnits[key]
			if !differs {
				unit = 1
			}
			visit(position, key, row.Field(fields[i].Index), unit)
		}
	}
}

// ClientData returns the parameters as the client takes them.
func (g *GameObject) ClientData() (data [24]uint32) {
	copy(data[:], g.Data)
	g.parameters(func(position int, _ string, field reflect.Value, unit float64) {
		if field.Kind() != reflect.Bool {
			data[position] = nearestUint32(field.Convert(reflect.TypeFor[float64]()).Float() * unit)
		} else if field.Bool() {
			data[position] = 1
		}
	})
	return data
}

// SetClientData moves the client's parameters to the fields of the object's type, and the rest to Data.
func (g *GameObject) SetClientData(data [24]uint32) {
	g.parameters(func(position int, _ string, field reflect.Value, unit float64) {
		if field.Kind() == reflect.Bool {
			field.SetBool(data[position] != 0)
		} else {
			field.Set(reflect.ValueOf(nearestUint32(float64(data[position]) / unit)).Convert(field.Type()))
		}
		data[position] = 0
	})
	g.Data = data[:]
	for len(g.Data) > 0 && g.Data[len(g.Data)-1] == 0 {
		g.Data = g.Data[:len(g.Data)-1]
	}
}

func nearestUint32(n float64) uint32 { return uint32(min(max(math.Round(n), 0), math.MaxUint32)) }

func (g *GameObject) finish() (err error) {
	g.parameters(func(position int, key string, _ reflect.Value, _ float64) {
		if position < len(g.Data) && g.Data[position] != 0 {
			err = fmt.Errorf("position %d of its data must be 0; write %q instead", position, key)
		}
	})
	return err
}
