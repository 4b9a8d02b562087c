package play

import (
	"fmt"
	"net/http"
	"strings"

	"realmsmith/content"
)

// maxRows bounds one request for rows.
const maxRows = 200

// object is a JSON object. Rows are copied field by field, so that what only the server should know stays there.
type object = map[string]any

// realm is what the page needs before anybody has logged in.
func (o Options) realm(*http.Request) (any, error) {
	catalog := o.Catalog()
	return object{
		"name":    o.RealmName,
		"races":   all[content.Race](catalog),
		"classes": all[content.Class](catalog),
		"emotes":  all[content.TextEmote](catalog),
		"starts":  catalog.IDs(content.KindOf[content.Start]()),
	}, nil
}

func all[T any](catalog *content.Catalog) []*T {
	rows := []*T{}
	for _, id := range catalog.IDs(content.KindOf[T]()) {
		rows = append(rows, content.Get[T](catalog, id))
	}
	return rows
}

// clientTables describe a row of each kind that the game's client has in its files, or return nil.
var clientTables = map[string]func(*content.Catalog, content.ID) any{
	"spell":           describeSpell,
	"factionTemplate": table(func(row *content.FactionTemplate) any { return row }),
	"faction":         table(func(row *content.Faction) any { return object{"reputationIndex": row.ReputationIndex} }),
	"area":            table(func(row *content.Area) any { return object{"name": row.Name, "zone": row.Zone} }),
	"map":             table(func(row *content.Map) any { return object{"name": row.Name} }),
	"lock":            table(func(row *content.Lock) any { return object{"keys": orEmpty(row.Keys)} }),
}

func table[T any](describe func(*T) any) func(*content.Catalog, content.ID) any {
	return func(catalog *content.Catalog, id content.ID) any {
		if row := content.Get[T](catalog, id); row != nil {
			return describe(row)
		}
		return nil
	}
}

func orEmpty[T any](list []T) []T { return append([]T{}, list...) }

// rows answers with a row or null for each of the ids.
func (o Options) rows(r *http.Request) (any, error) {
	describe := clientTables[r.PathValue("kind")]
	if describe == nil {
		return nil, fmt.Errorf("clients have no table %q", r.PathValue("kind"))
	}
	ids := strings.SplitN(r.URL.Query().Get("ids"), ",", maxRows+1)
	if len(ids) > maxRows {
		return nil, fmt.Errorf("ask for at most %d rows at once", maxRows)
	}
	catalog, rows := o.Catalog(), make([]any, len(ids))
	for i, text := range ids {
		id, err := parseID(text)
		if err != nil {
			return nil, err
		}
		rows[i] = describe(catalog, id)
	}
	return rows, nil
}

// describeSpell takes a number from the wire. If no row has it, a pack's spell that goes by it will do.
func describeSpell(catalog *content.Catalog, id content.ID) any {
	s := catalog.Spell(id)
	if s == nil {
		named := catalog.Find("spellsByClientSpell", id)
		if len(named) == 0 {
			return nil
		}
		s = catalog.Spell(named[0])
	}
	effects := []object{}
	for _, e := range s.Effects {
		effects = append(effects, object{
			"type": e.Type, "aura": e.Aura, "amount": e.Amount, "period": e.Period, "misc": e.Misc,
			"targetA": e.TargetA, "triggerSpell": e.TriggerSpell,
		})
	}
	return object{
		"id": id, "name": s.Name, "rank": s.Rank, "school": s.School, "attributes": s.Attributes, "effects": effects,
		"powerType": s.PowerType, "cost": s.Cost, "costPercent": s.CostPercent, "castTime": s.CastTime, "duration": s.Duration,
		"category": s.Category, "cooldown": s.Cooldown, "categoryCooldown": s.CategoryCooldown, "globalCooldown": s.GlobalCooldown,
		"maxRange": s.MaxRange, "meleeRange": s.MeleeRange, "speed": s.Speed, "targetFlags": s.TargetFlags,
	}
}

// triggers lists the shapes of a map's numbered area triggers. The server watches the named ones itself.
func (o Options) triggers(r *http.Request) (any, error) {
	mapID, err := parseID(r.PathValue("map"))
	if err != nil {
		return nil, err
	}
	catalog, shapes := o.Catalog(), []object{}
	for _, id := range catalog.Find("areaTriggersOnMap", mapID) {
		if t := content.Get[content.AreaTrigger](catalog, id); t.Key == "" {
			shapes = append(shapes, object{"id": id, "position": t.Position, "radius": t.Radius, "size": t.Size, "orientation": t.Orientation})
		}
	}
	return shapes, nil
}
