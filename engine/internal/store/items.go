package store

import (
	"database/sql"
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
	for position, item := range slices.Concat(h.items, h.parked) {
		fields, err := json.Marshal(item.Fields)
		if err != nil {
			return err
		}
		err = db.exec(insert, item.ID, h.owner, position, item.Entry, item.Count, item.Bag, item.Slot, string(fields), position >= len(h.items))
		if err != nil {
			return fmt.Errorf("item %d: %w", item.ID, whenDuplicate(err, ErrDuplicateItem))
		}
		highest = max(highest, item.ID)
	}
	return db.exec("UPDATE realm SET last_item = ?1 WHERE last_item < ?1", highest)
}

func loadItems(db database, column ownerColumn, owner uint64, parked bool) ([]saved.Item, error) {
	return all(db, func(rows *sql.Rows, item *saved.Item) error {
		var fields []byte
		if err := rows.Scan(&item.ID, &item.Entry, &item.Count, &item.Bag, &item.Slot, &fields); err != nil {
			return err
		}
		return json.Unmarshal(fields, &item.Fields)
	}, "SELECT id, entry, count, bag, slot, fields FROM items WHERE "+string(column)+" = ? AND parked = ? ORDER BY position", owner, parked)
}
