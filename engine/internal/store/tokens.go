package store

// Token lets a program use the API. Only a hash of its secret is kept.
type Token struct {
	Name  string `json:"name"`
	Scope string `json:"scope"`
	// Created is in Unix milliseconds.
	Created int64 `json:"created"`
}

// CreateToken adds a token, or returns ErrNameTaken.
func (s *Store) CreateToken(token Token, hash [32]byte) error {
	return s.write(func(db database) error {
		return whenDuplicate(db.exec("INSERT INTO tokens VALUES (?, ?, ?, ?)", token.Name, hash[:], token.Scope, token.Created), ErrNameTaken)
	})
}

// Token finds a token by its hash, or returns ErrNotFound.
func (s *Store) Token(hash [32]byte) (token Token, err error) {
	err = s.read(func(db database) error {
		return db.one("SELECT name, scope, created FROM tokens WHERE hash = ?", []any{hash[:]}, &token.Name, &token.Scope, &token.Created)
	})
	return token, err
}

// Tokens returns every token, by name.
func (s *Store) Tokens() ([]Token, error) {
	return get(s, func(db database) ([]Token, error) {
		scan := func(rows row, token *Token) error { return rows.Scan(&token.Name, &token.Scope, &token.Created) }
		return all(db, scan, "SELECT name, scope, created FROM tokens ORDER BY "+db.caseless("name"))
	})
}

// DeleteToken revokes a token, or returns ErrNotFound.
func (s *Store) DeleteToken(name string) error {
	return s.write(func(db database) error { return db.change("DELETE FROM tokens WHERE "+db.named(), name) })
}
