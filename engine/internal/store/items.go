package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"realmsmith/engine/internal/saved"
)

// ownerColumn is the column of items that names one kind of owner.
type ownerColumn string

const (
	byCharacter ownerColumn = "character"
	byEscrow    ownerColumn = "escrow"
)

// holding is the items of one owner.
type holding struct {
	column        ownerColumn
	owner         uint64
	items, parked []saved.Item
}

func insertItems(db database, h holding) error {
	if len(h.items)+len(h.parked) == 0 {
		return nil
	}
	insert := "INSERT INTO items (id, " + string(h.column) + ", position, entry, count, bag, slot, fields, parked) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
	var highest uint64
	var unwritable error
	items := slices.Concat(h.items, h.parked)
	failed, err := db.runEach(insert, len(items), func(position int, args []any) []any {
		item := items[position]
		fields, err := json.Marshal(item.Fields)
		highest, unwritable = max(highest, item.ID), cmp.Or(unwritable, err)
		return append(args, item.ID, h.owner, position, item.Entry, item.Count, item.Bag, item.Slot, string(fields), position >= len(h.items))
	})
	if err = cmp.Or(unwritable, err); err != nil {
		return fmt.Errorf("item %d: %w", items[failed].ID, whenDuplicate(err, ErrDuplicateItem))
	}
	return noteID(db, "last_item", highest)
}

// loadItems reports, in their order, the items of the owners that a list or a query names.
func loadItems(db database, column ownerColumn, owners string, args []any, found func(owner uint64, item saved.Item, parked bool)) error {
	query := fmt.Sprintf("SELECT %[1]s, id, entry, count, bag, slot, fields, parked FROM items WHERE %[1]s IN (%s) ORDER BY %[1]s, position", column, owners)
	return db.each(query, args, func(r row) error {
		var owner uint64
		var item saved.Item
		var fields []byte
		var parked bool
		if err := r.Scan(&owner, &item.ID, &item.Entry, &item.Count, &item.Bag, &item.Slot, &fields, &parked); err != nil {
			return err
		}
		err := json.Unmarshal(fields, &item.Fields)
		found(owner, item, parked)
		return err
	})
}
