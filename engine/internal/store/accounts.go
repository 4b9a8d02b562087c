package store

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"time"

	"realmsmith/engine/internal/saved"
)

// Account is one login. Its name is unique without regard to case.
type Account struct {
	ID     uint32
	Name   string
	Secret Secret
	Access saved.Access
	// Ban is the latest ban, which may have run out, or nil.
	Ban *Ban
}

// Secret is all that is kept of a password.
type Secret struct {
	Salt, Verifier [32]byte
}

// Ban keeps an account out.
type Ban struct {
	// Until is zero for a ban with no end.
	Until time.Time
}

// InForce reports whether there is a ban and it has not run out.
func (b *Ban) InForce(now time.Time) bool {
	return b != nil && (b.Until.IsZero() || now.Before(b.Until))
}

func (b *Ban) end() sql.NullInt64 {
	if b == nil || b.Until.IsZero() {
		return sql.NullInt64{}
	}
	return sql.NullInt64{Int64: b.Until.UnixMilli(), Valid: true}
}

// CreateAccount adds an account and returns its id, or ErrNameTaken.
func (s *Store) CreateAccount(name string, secret Secret, access saved.Access) (id uint32, err error) {
	err = s.write(func(db database) error {
		id, err = db.insertAccount(Account{Name: name, Secret: secret, Access: access})
		return err
	})
	return id, err
}

// CreateAccounts adds all of the accounts, or none. Their IDs are not used.
func (s *Store) CreateAccounts(accounts []Account) error {
	return s.write(func(db database) error {
		for _, account := range accounts {
			if _, err := db.insertAccount(account); err != nil {
				return fmt.Errorf("%s: %w", account.Name, err)
			}
		}
		return nil
	})
}

func (db database) insertAccount(a Account) (id uint32, err error) {
	err = db.one(`INSERT INTO accounts (name, salt, verifier, access, banned, banned_until) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT DO NOTHING RETURNING id`,
		[]any{a.Name, a.Secret.Salt[:], a.Secret.Verifier[:], a.Access, a.Ban != nil, a.Ban.end()}, &id)
	return id, whenNone(err, ErrNameTaken)
}

// named tests the name of an account or a token.
func (db database) named() string { return db.caseless("name") + " = " + db.caseless("?") }

// Account finds an account by name, or returns ErrNotFound.
func (s *Store) Account(name string) (Account, error) {
	accounts, err := s.accounts("WHERE "+s.writer.db.named(), name)
	if err != nil {
		return Account{}, err
	}
	if len(accounts) == 0 {
		return Account{}, ErrNotFound
	}
	return accounts[0], nil
}

// AccountName returns the name of the account with an id, or ErrNotFound.
func (s *Store) AccountName(id uint32) (name string, err error) {
	err = s.read(func(db database) error { return db.one("SELECT name FROM accounts WHERE id = ?", []any{id}, &name) })
	return name, err
}

// Accounts returns every account, by name.
func (s *Store) Accounts() ([]Account, error) {
	return s.accounts("ORDER BY " + s.writer.db.caseless("name"))
}

// HasAccounts reports whether any account exists.
func (s *Store) HasAccounts() (exists bool, err error) {
	err = s.read(func(db database) error { return db.one("SELECT EXISTS (SELECT 1 FROM accounts)", nil, &exists) })
	return exists, err
}

func (s *Store) accounts(clause string, args ...any) ([]Account, error) {
	return get(s, func(db database) ([]Account, error) {
		return all(db, scanAccount, "SELECT id, name, salt, verifier, access, banned, banned_until FROM accounts "+clause, args...)
	})
}

func scanAccount(rows row, account *Account) error {
	var salt, verifier []byte
	var banned bool
	var until sql.NullInt64
	if err := rows.Scan(&account.ID, &account.Name, &salt, &verifier, &account.Access, &banned, &until); err != nil {
		return err
	}
	copy(account.Secret.Salt[:], salt)
	copy(account.Secret.Verifier[:], verifier)
	if banned {
		account.Ban = &Ban{}
		if until.Valid {
			account.Ban.Until = time.UnixMilli(until.Int64)
		}
	}
	return nil
}

// SetSecret changes an account's password, or returns ErrNotFound.
func (s *Store) SetSecret(name string, secret Secret) error {
	return s.write(func(db database) error {
		return db.change("UPDATE accounts SET salt = ?, verifier = ? WHERE "+db.named(), secret.Salt[:], secret.Verifier[:], name)
	})
}

// SetAccess changes what an account may do, or returns ErrNotFound.
func (s *Store) SetAccess(name string, access saved.Access) error {
	return s.write(func(db database) error {
		return db.change("UPDATE accounts SET access = ? WHERE "+db.named(), access, name)
	})
}

// SetBan bans an account, or lifts its ban when ban is nil. It returns ErrNotFound for an unknown name.
func (s *Store) SetBan(name string, ban *Ban) error {
	return s.write(func(db database) error {
		return db.change("UPDATE accounts SET banned = ?, banned_until = ? WHERE "+db.named(), ban != nil, ban.end(), name)
	})
}

// Tutorials returns the flags of the hints that an account has seen.
func (s *Store) Tutorials(account uint32) (flags [8]uint32, err error) {
	err = s.read(func(db database) error {
		var text []byte
		if err := db.one("SELECT tutorials FROM accounts WHERE id = ?", []any{account}, &text); err != nil {
			return err
		}
		return json.Unmarshal(text, &flags)
	})
	return flags, err
}

// SetTutorials replaces an account's tutorial flags.
func (s *Store) SetTutorials(account uint32, flags [8]uint32) error {
	text, err := json.Marshal(flags)
	if err != nil {
		return err
	}
	return s.write(func(db database) error {
		return db.change("UPDATE accounts SET tutorials = ? WHERE id = ?", string(text), account)
	})
}

// DataKey names one of the files that the client keeps on the server.
type DataKey struct {
	Account uint32
	// Character is 0 for a file of the whole account.
	Character uint32
	Slot      uint32
}

// AccountData returns the client's files by slot: the whole account's, and those of one character.
func (s *Store) AccountData(account, character uint32) (map[uint32][]byte, error) {
	files := map[uint32][]byte{}
	err := s.read(func(db database) error {
		_, err := all(db, func(rows row, data *[]byte) error {
			var slot uint32
			err := rows.Scan(&slot, data)
			files[slot] = *data
			return err
		}, "SELECT slot, data FROM account_data WHERE account = ? AND character IN (0, ?)", account, character)
		return err
	})
	return files, err
}

// SetAccountData replaces one of the client's files.
func (s *Store) SetAccountData(key DataKey, data []byte) error {
	return s.write(func(db database) error {
		return db.exec("INSERT INTO account_data VALUES (?, ?, ?, ?) ON CONFLICT (account, character, slot) DO UPDATE SET data = excluded.data",
			key.Account, key.Character, key.Slot, data)
	})
}
