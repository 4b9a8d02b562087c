package store

// ListGuild sets the guild that the character list shows for a character. Snapshots leave it alone.
func (s *Store) ListGuild(character, guild uint32, done func(error)) {
	s.writer.enqueue(&request{writes: true, done: done, run: func(db database) error {
		return db.exec("UPDATE characters SET guild = ? WHERE id = ?", guild, character)
	}})
}

// DescribeGuild keeps the answer to a question about a guild, or with nil forgets it.
func (s *Store) DescribeGuild(guild uint32, body []byte, done func(error)) {
	s.writer.enqueue(&request{writes: true, done: done, run: func(db database) error {
		if body == nil {
			return db.exec("DELETE FROM guild_descriptions WHERE id = ?", guild)
		}
		return db.exec("INSERT INTO guild_descriptions VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET body = excluded.body", guild, body)
	}})
}

// GuildDescription returns what DescribeGuild kept, or ErrNotFound.
func (s *Store) GuildDescription(guild uint32) (body []byte, err error) {
	err = s.read(func(db database) error {
		return db.one("SELECT body FROM guild_descriptions WHERE id = ?", []any{guild}, &body)
	})
	return body, err
}
