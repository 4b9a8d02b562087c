package console

import (
	"cmp"
	"errors"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"realmsmith/content"
	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/store"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/srp"
)

const (
	// maxListed bounds the answer to a search.
	maxListed = 200
	// maxAnnouncement is what a chat line holds.
	maxAnnouncement = 255
)

var errOnlyPlayers = refuse(http.StatusForbidden, "this token reaches only the accounts of players")

func describeAccount(account store.Account) object {
	described := object{"name": account.Name, "access": account.Access.String(), "banned": account.Ban.InForce(time.Now())}
	if account.Ban.InForce(time.Now()) && !account.Ban.Until.IsZero() {
		described["bannedUntil"] = account.Ban.Until.UnixMilli()
	}
	return described
}

func (c *Console) listAccounts(r *call) (any, error) {
	accounts, err := c.Store.Accounts()
	wanted := srp.Normalize(r.FormValue("search"))
	accounts = slices.DeleteFunc(accounts, func(account store.Account) bool { return !strings.Contains(srp.Normalize(account.Name), wanted) })
	listed := []object{}
	for _, account := range accounts[:min(len(accounts), maxListed)] {
		listed = append(listed, describeAccount(account))
	}
	return object{"accounts": listed, "total": len(accounts)}, err
}

func (c *Console) createAccount(r *call, wanted struct{ Name, Password, Access string }) (any, error) {
	name := srp.Normalize(wanted.Name)
	access, err := saved.AccessNamed(cmp.Or(wanted.Access, saved.Player.String()))
	if err := cmp.Or(err, c.CheckName(name), c.CheckPassword(wanted.Password)); err != nil {
		return nil, invalid("%w", err)
	}
	if access != saved.Player && r.scope != adminScope {
		return nil, errOnlyPlayers
	}
	_, err = c.Store.CreateAccount(name, store.Secret(srp.NewSecret(name, wanted.Password)), access)
	if errors.Is(err, store.ErrNameTaken) {
		return nil, refuse(http.StatusConflict, "the account %s already exists", name)
	} else if err != nil {
		return nil, err
	}
	c.record(r, "created an account", "account", name, "access", access)
	return describeAccount(store.Account{Name: name, Access: access}), nil
}

// accountChange names its account in the body, as a name such as ".." cannot be part of a path.
type accountChange struct{ Name, Password, Access, For string }

// changeAccount serves a change that ends the account's session, for the reason that it returns, unless that is "".
func (c *Console) changeAccount(change func(*call, store.Account, accountChange) (reason string, err error)) endpoint {
	return with(func(r *call, wanted accountChange) (any, error) {
		account, err := c.Store.Account(wanted.Name)
		switch {
		case errors.Is(err, store.ErrNotFound):
			return nil, missing("there is no account %q", wanted.Name)
		case err != nil:
			return nil, err
		case account.Access != saved.Player && r.scope != adminScope:
			return nil, errOnlyPlayers
		}
		reason, err := change(r, account, wanted)
		if err != nil {
			return nil, err
		}
		c.record(r, "changed an account", "account", account.Name, "change", path.Base(r.URL.Path))
		disconnected := false
		if reason != "" {
			disconnected, err = c.Kick(account.ID, reason)
		}
		return object{"disconnected": disconnected}, err
	})
}

func (c *Console) setPassword(_ *call, account store.Account, wanted accountChange) (string, error) {
	if err := c.CheckPassword(wanted.Password); err != nil {
		return "", invalid("%w", err)
	}
	return "the password was changed", c.Store.SetSecret(account.Name, store.Secret(srp.NewSecret(account.Name, wanted.Password)))
}

var errOwnAccount = invalid("that would lock you out; ask another administrator, or use the command line")

func (c *Console) setAccess(r *call, account store.Account, wanted accountChange) (string, error) {
	switch access, err := saved.AccessNamed(wanted.Access); {
	case err != nil:
		return "", invalid("%w", err)
	case access == account.Access:
		return "", nil
	case account.Name == r.account:
		return "", errOwnAccount
	default:
		return "the account's access was changed", c.Store.SetAccess(account.Name, access)
	}
}

func (c *Console) ban(r *call, account store.Account, wanted accountChange) (string, error) {
	if account.Name == r.account {
		return "", errOwnAccount
	}
	ban := &store.Ban{}
	if wanted.For != "" {
		length, err := time.ParseDuration(wanted.For)
		if err != nil || length <= 0 {
			return "", invalid("for must be a time in h, m and s, such as 90m or 168h")
		}
		ban.Until = time.Now().Add(length)
	}
	return "the account was banned", c.Store.SetBan(account.Name, ban)
}

func (c *Console) unban(_ *call, account store.Account, _ accountChange) (string, error) {
	return "", c.Store.SetBan(account.Name, nil)
}

func (c *Console) listPlayers(r *call) (any, error) {
	worlds, err := c.census(r)
	if err != nil {
		return nil, err
	}
	catalog, players := c.Game.Catalog(), []object{}
	for _, world := range worlds {
		for _, p := range world.Players {
			account, err := c.Store.AccountName(p.Account)
			if err != nil {
				return nil, err
			}
			players = append(players, object{
				"name": p.Name, "guid": p.GUID, "account": account, "level": p.Level,
				"race": msg.Race(p.Race).String(), "class": msg.Class(p.Class).String(),
				"zone": catalog.Describe(content.KindOf[content.Area](), content.ID(p.Zone)).Name,
				"map":  world.Map, "instance": world.Instance, "x": p.X, "y": p.Y, "z": p.Z,
			})
		}
	}
	slices.SortFunc(players, func(a, b object) int { return cmp.Compare(a["name"].(string), b["name"].(string)) })
	return players, nil
}

func (c *Console) announce(r *call, wanted struct{ Text string }) (any, error) {
	if strings.TrimSpace(wanted.Text) == "" || utf8.RuneCountInString(wanted.Text) > maxAnnouncement {
		return nil, invalid("an announcement has 1 to %d characters", maxAnnouncement)
	}
	c.Game.Bus().ToWorkers(seam.Announcement{Access: saved.Player, Text: wanted.Text})
	c.record(r, "announced", "text", wanted.Text)
	return nil, nil
}
