package store

import "realmsmith/engine/internal/saved"

// SaveWhereabouts notes where characters have walked. It is not tried again: the next walk or snapshot replaces it.
func (s *Store) SaveWhereabouts(list []saved.Whereabouts, done func(error)) {
	s.writer.enqueue(&request{writes: true, done: done, run: func(db database) error {
		const upsert = `INSERT INTO whereabouts VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (character) DO UPDATE
			SET from_version = excluded.from_version, x = excluded.x, y = excluded.y, z = excluded.z, orientation = excluded.orientation`
		_, err := db.runEach(upsert, len(list), func(i int, args []any) []any {
			w := list[i]
			return append(args, w.Character, w.Version, w.X, w.Y, w.Z, w.Orientation)
		})
		return err
	}})
}

// catchUp moves loaded characters to where they have walked since their snapshots.
func catchUp(db database, loaded map[uint64]*saved.Character, ids string, args []any) error {
	return db.each("SELECT character, from_version, x, y, z, orientation FROM whereabouts WHERE character IN ("+ids+")", args, func(r row) error {
		var id uint64
		var w saved.Whereabouts
		err := r.Scan(&id, &w.Version, &w.X, &w.Y, &w.Z, &w.Orientation)
		if c := loaded[id]; c != nil && c.Version == w.Version {
			c.Place.X, c.Place.Y, c.Place.Z, c.Place.Orientation = w.X, w.Y, w.Z, w.Orientation
		}
		return err
	})
}
