package engine

import (
	"context"
	"fmt"
	"io"
	"maps"

	"realmsmith/content"
	"realmsmith/content/mangos"
	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/script"
	"realmsmith/engine/internal/store"
	"realmsmith/netcore/srp"
	"realmsmith/netcore/update"
)

// migrationState is where the rules look for what a character brings along.
const migrationState = "core:migration"

// Migrate adds the accounts and characters of a MaNGOS realm to a data folder that no server is using.
func Migrate(ctx context.Context, dataPath string, sources []string, output io.Writer) error {
	data := folder(dataPath)
	base, err := data.openImport()
	if err != nil {
		return err
	} else if base == nil {
		return fmt.Errorf("the data folder %s has no world for the characters; run realmsmith import first", data)
	}
	lock, err := data.lock()
	if err != nil {
		return err
	}
	defer lock.Close()
	catalog, err := content.Build(base, nil, nil)
	if err != nil {
		return err
	}
	accounts, report, err := mangos.ReadRealm(ctx, sources, catalog)
	if err != nil {
		return err
	}
	fmt.Fprintln(output, report)
	return withStore(data, func(db *store.Store) error { return adopt(db, accounts, output) })
}

func adopt(db *store.Store, accounts []*mangos.Account, output io.Writer) error {
	m := migrants{db, map[content.ID]uint32{}}
	for _, account := range accounts {
		for _, c := range account.Characters {
			m.ids[c.ID] = db.NewCharacterID()
		}
	}
	var newcomers []store.Newcomer
	for _, account := range accounts {
		if err := checkAccountName(account.Name); err != nil {
			fmt.Fprintf(output, "Left out: account %q and its characters: %v\n", account.Name, err)
			continue
		}
		newcomer := store.Newcomer{Account: migratedAccount(account)}
		for _, c := range account.Characters {
			newcomer.Characters = append(newcomer.Characters, m.character(c))
		}
		newcomers = append(newcomers, newcomer)
	}
	adoption, err := db.Adopt(newcomers)
	if err != nil {
		return err
	}
	for _, refusal := range adoption.Refusals {
		fmt.Fprintln(output, "Left out:", refusal)
	}
	fmt.Fprintf(output, "Added %d accounts and %d characters. \"realmsmith account list\" shows who has staff access.\n", adoption.Accounts, adoption.Characters)
	return nil
}

func migratedAccount(from *mangos.Account) store.Account {
	account := store.Account{Name: srp.Normalize(from.Name)}
	if from.Salt != nil {
		account.Secret = store.Secret{Salt: srp.Key(from.Salt), Verifier: srp.Key(from.Verifier)}
	} else {
		account.Secret = store.Secret(srp.SecretOfDigest(srp.Proof(from.Digest)))
	}
	if from.Administrator {
		account.Access = saved.Administrator
	} else if from.GameMaster {
		account.Access = saved.GameMaster
	}
	if from.Banned {
		account.Ban = &store.Ban{Until: from.BannedUntil}
	}
	return account
}

// migrants gives characters and items numbers of this realm's.
type migrants struct {
	db  *store.Store
	ids map[content.ID]uint32
}

func (m migrants) character(from *mangos.Character) *saved.Character {
	at := from.Place.Position
	c := &saved.Character{
		ID: m.ids[from.ID], Name: from.Name, Race: from.Race, Class: from.Class, Gender: from.Gender, Level: from.Level,
		Looks:     saved.Looks{Skin: from.Looks[0], Face: from.Looks[1], HairStyle: from.Looks[2], HairColor: from.Looks[3], FacialHair: from.Looks[4]},
		Place:     saved.Place{Map: uint32(from.Place.Map), X: at.X, Y: at.Y, Z: at.Z, Orientation: from.Place.Orientation},
		ListFlags: from.Hidden, Zone: uint32(from.Zone), Inventory: saved.Inventory{Money: from.Money},
		Scripts: script.SavedState(migrationState, map[string]any{"progress": from.Progress}),
	}
	for _, item := range from.Items {
		c.Inventory.Items = append(c.Inventory.Items, m.item(item))
	}
	return c
}

func (m migrants) item(from mangos.Item) saved.Item {
	fields := map[uint16]uint32{
		update.ItemCreator: m.ids[from.Creator], update.ItemDuration: from.Duration, update.ItemFlags: from.Flags,
		update.ItemRandomProperty: from.RandomProperty, update.ItemDurability: from.Durability, update.ItemMaxDurability: from.MaxDurability,
	}
	for first, words := range map[uint16][]uint32{update.ItemCharges: from.Charges, update.ItemEnchantments: from.Enchantments} {
		for i, word := range words {
			fields[first+uint16(i)] = word
		}
	}
	maps.DeleteFunc(fields, func(_ uint16, value uint32) bool { return value == 0 })
	return saved.Item{ID: m.db.NewItemID(), Entry: uint32(from.Entry), Count: from.Count, Bag: from.Bag, Slot: from.Slot, Fields: fields}
}
