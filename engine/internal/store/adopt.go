package store

import (
	"errors"
	"fmt"

	"realmsmith/engine/internal/saved"
)

// Newcomer is an account from another realm, with its characters. Adopt numbers the account.
type Newcomer struct {
	Account
	Characters []*saved.Character
}

// Adoption is what became of some newcomers.
type Adoption struct {
	Accounts, Characters int
	// Refusals each name an account or a character that was left out, and say why.
	Refusals []error
}

// Adopt adds accounts and characters in one transaction. It never adds a character to an account that was there
// before, whose owner may be somebody else.
func (s *Store) Adopt(newcomers []Newcomer) (result Adoption, err error) {
	err = s.write(func(db database) error {
		result = Adoption{}
		for _, newcomer := range newcomers {
			if err := result.add(db, newcomer); err != nil {
				return fmt.Errorf("account %s: %w", newcomer.Name, err)
			}
		}
		return nil
	})
	return result, err
}

func (a *Adoption) add(db database, newcomer Newcomer) error {
	id, err := db.insertAccount(newcomer.Account)
	if errors.Is(err, ErrNameTaken) {
		a.Refusals = append(a.Refusals, fmt.Errorf("account %q and its characters: %w", newcomer.Name, err))
		return nil
	} else if err != nil {
		return err
	}
	a.Accounts++
	for _, c := range newcomer.Characters {
		c.Account = id
		switch err := insertCharacter(db, c); {
		case errors.Is(err, ErrNameTaken), errors.Is(err, ErrAccountFull):
			a.Refusals = append(a.Refusals, fmt.Errorf("character %q: %w", c.Name, err))
		case err != nil:
			return err
		default:
			a.Characters++
		}
	}
	return nil
}
