package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"realmsmith/engine/internal/control"
	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/store"
	"realmsmith/internal/accountlist"
	"realmsmith/netcore/srp"
)

// Accounts manages the accounts of a data folder, whether or not a server runs on it.
type Accounts struct {
	Data   string
	Output io.Writer
}

// Create makes an account, and the data folder if need be. The password is the first line of input.
func (a Accounts) Create(name string, input io.Reader, gameMaster bool) error {
	name, access := srp.Normalize(name), accessOf(gameMaster)
	if err := checkAccountName(name); err != nil {
		return err
	}
	password, err := readPassword(input)
	if err != nil {
		return err
	}
	data := folder(a.Data)
	if err := data.create(); err != nil {
		return err
	}
	return withStore(data, func(db *store.Store) error {
		_, err := db.CreateAccount(name, newSecret(name, password), access)
		if errors.Is(err, store.ErrNameTaken) {
			return fmt.Errorf("the account %s already exists", name)
		}
		return a.report(err, "Created the %s account %s.", access, name)
	})
}

func accessOf(gameMaster bool) saved.Access {
	if gameMaster {
		return saved.GameMaster
	}
	return saved.Player
}

// Import makes all of the accounts in a file of NAME:PASSWORD lines, or none.
func (a Accounts) Import(file string, gameMasters bool) error {
	listed, err := accountlist.Read(file)
	if err != nil {
		return err
	}
	accounts := make([]store.Account, len(listed))
	for i, line := range listed {
		if err := cmp.Or(checkAccountName(line.Name), checkTypeable("password", line.Password)); err != nil {
			return fmt.Errorf("%s: %w", line.Place, err)
		}
		accounts[i] = store.Account{Name: line.Name, Secret: newSecret(line.Name, line.Password), Access: accessOf(gameMasters)}
	}
	data := folder(a.Data)
	if err := data.create(); err != nil {
		return err
	}
	return withStore(data, func(db *store.Store) error {
		return a.report(db.CreateAccounts(accounts), "Created %d %s accounts.", len(accounts), accessOf(gameMasters))
	})
}

// SetPassword changes a password to the first line of input, and ends the session of whoever knew the old one.
func (a Accounts) SetPassword(ctx context.Context, name string, input io.Reader) error {
	return a.withAccount(name, func(db *store.Store, account store.Account) error {
		password, err := readPassword(input)
		if err == nil {
			err = db.SetSecret(account.Name, newSecret(account.Name, password))
		}
		if err := a.report(err, "Changed the password of %s.", account.Name); err != nil {
			return err
		}
		return a.kick(ctx, account, "the password was changed")
	})
}

// SetAccess makes an account a player, a gm or an admin, and ends its session, which has the old access.
func (a Accounts) SetAccess(ctx context.Context, name, level string) error {
	access, err := saved.AccessNamed(level)
	if err != nil {
		return err
	}
	return a.withAccount(name, func(db *store.Store, account store.Account) error {
		if err := a.report(db.SetAccess(account.Name, access), "%s has %s access.", account.Name, access); err != nil {
			return err
		}
		return a.kick(ctx, account, "the account's access was changed")
	})
}

// Ban keeps an account out for a time, or for good if that is 0, and ends its session.
func (a Accounts) Ban(ctx context.Context, name string, length time.Duration) error {
	ban := &store.Ban{}
	if length != 0 {
		ban.Until = time.Now().Add(length)
	}
	return a.withAccount(name, func(db *store.Store, account store.Account) error {
		if err := a.report(db.SetBan(account.Name, ban), "%s is %s.", account.Name, describeBan(ban)); err != nil {
			return err
		}
		return a.kick(ctx, account, "the account was banned")
	})
}

// Unban lifts an account's ban.
func (a Accounts) Unban(name string) error {
	return a.withAccount(name, func(db *store.Store, account store.Account) error {
		if !account.Ban.InForce(time.Now()) {
			return a.report(nil, "%s is not banned.", account.Name)
		}
		return a.report(db.SetBan(account.Name, nil), "Lifted the ban of %s.", account.Name)
	})
}

// List prints a table of the accounts.
func (a Accounts) List() error {
	return a.withExistingStore(func(db *store.Store) error {
		accounts, err := db.Accounts()
		if err != nil {
			return err
		}
		table := newTable(a.Output)
		fmt.Fprintln(table, "NAME\tACCESS\tSTATUS")
		for _, account := range accounts {
			status := "active"
			if account.Ban.InForce(time.Now()) {
				status = describeBan(account.Ban)
			}
			fmt.Fprintf(table, "%s\t%s\t%s\n", account.Name, account.Access, status)
		}
		return table.Flush()
	})
}

func describeBan(ban *store.Ban) string {
	if ban.Until.IsZero() {
		return "banned"
	}
	return "banned until " + ban.Until.Format("2006-01-02 15:04:05 MST")
}

// report prints a line if err is nil, and returns err.
func (a Accounts) report(err error, format string, args ...any) error {
	if err == nil {
		fmt.Fprintf(a.Output, format+"\n", args...)
	}
	return err
}

func (a Accounts) kick(ctx context.Context, account store.Account, reason string) error {
	kicked, err := kickCommand.Call(ctx, a.Data, kickRequest{Account: account.ID, Reason: reason})
	if err != nil && !errors.Is(err, control.ErrNotRunning) {
		return fmt.Errorf("the change is saved, but the server could not be told to disconnect the account: %w", err)
	}
	if kicked {
		fmt.Fprintln(a.Output, "It was connected, and has been disconnected.")
	}
	return nil
}

func (a Accounts) withAccount(name string, use func(*store.Store, store.Account) error) error {
	return a.withExistingStore(func(db *store.Store) error {
		account, err := db.Account(name)
		if errors.Is(err, store.ErrNotFound) {
			return fmt.Errorf("there is no account %q", name)
		}
		if err != nil {
			return err
		}
		return use(db, account)
	})
}

// withExistingStore keeps a mistyped --data from making an empty realm.
func (a Accounts) withExistingStore(use func(*store.Store) error) error {
	data := folder(a.Data)
	if !data.hasRealm() {
		return fmt.Errorf("the data folder %s has no accounts yet; name another with --data", data)
	}
	return withStore(data, use)
}
