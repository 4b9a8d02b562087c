package engine_test

import (
	"crypto/sha1"
	"fmt"
	"math/big"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"realmsmith/engine"
	"realmsmith/internal/sharedtest"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
	"realmsmith/tools/bot"
)

// mangosSecret works out what MaNGOS stores of a password, without our own SRP code.
func mangosSecret(account string) *strings.Replacer {
	const salt = "8A3C5E7F90B1D2E3F405162738495A6B7C8D9EAFB0C1D2E3F405162738495A01"
	number := func(digits string) *big.Int { n, _ := new(big.Int).SetString(digits, 16); return n }
	digest, littleSalt := sha1.Sum([]byte(strings.ToUpper(account+":"+password))), number(salt).Bytes()
	slices.Reverse(littleSalt)
	x := sha1.Sum(append(littleSalt, digest[:]...))
	slices.Reverse(x[:])
	prime := number("894B645E89E1535BBDAD5B8B290650530801B18EBFBF5E8FAB3C82872A3E9BB7")
	verifier := new(big.Int).Exp(big.NewInt(7), new(big.Int).SetBytes(x[:]), prime)
	return strings.NewReplacer("$name", account, "$salt", salt, "$verifier", fmt.Sprintf("%X", verifier), "$digest", fmt.Sprintf("%x", digest))
}

// oldRealm returns a dialect's real schemas, and rows for them in which an account and its character have one name.
func (r *realm) oldRealm(dialect, login, name string) []string {
	schemas := filepath.Join(sharedtest.Dir(r.t), "data", "schemas", dialect)
	r.write(dialect+".sql", mangosSecret(name).Replace(oldRows[dialect]+commonOldRows))
	return []string{filepath.Join(schemas, login), filepath.Join(schemas, "characters.sql"), r.path(dialect + ".sql")}
}

var oldRows = map[string]string{
	"mangoszero": `
		INSERT INTO account (id, username, sha_pass_hash, gmlevel, v, s) VALUES (7, '$name', '$digest', 2, '0', '0'), (8, 'X$name', '$digest', 0, '', '');
		INSERT INTO account_banned (id, bandate, unbandate, active) VALUES (8, 5, 5, 1);
		INSERT INTO characters (guid, account, name, race, class, level, xp, money, playerBytes, map, position_x, taximask)
			VALUES (3, 7, '$name', 1, 1, 12, 450, 12345, 513, 36, 10, '8 0');
		INSERT INTO item_instance (guid, data) VALUES
			(1, '1 0 3 25 0 0 0 0 0 0 3 0 0 0 1 0 0 0 0 0 0 1 241 ` + strings.Repeat("0 ", 23) + `13 20 '),
			(2, '2 0 7 4496 0 0 0 0 0 0 0 0 0 0 1 ` + strings.Repeat("0 ", 107) + `'),
			(3, '3 0 3 117 0 0 0 0 0 0 0 0 0 0 9 ` + strings.Repeat("0 ", 33) + `'),
			(4, '4 0 3 999999 0 0 0 0 0 0 0 0 0 0 1 ` + strings.Repeat("0 ", 33) + `');
		INSERT INTO character_queststatus (guid, quest, status, rewarded, mobcount1) VALUES (3, 7, 3, 0, 4), (3, 783, 1, 1, 0);`,
	"cmangos": `
		INSERT INTO account (id, username, gmlevel, v, s) VALUES (7, '$name', 2, '$verifier', '$salt'), (8, 'X$name', 0, '1', '1');
		INSERT INTO account_banned (id, account_id, banned_at, expires_at, active) VALUES (7, 8, 5, 5, 1);
		INSERT INTO characters (guid, account, name, race, class, level, xp, money, playerBytes, map, position_x)
			VALUES (3, 7, '$name', 1, 1, 12, 450, 12345, 513, 36, 10);
		INSERT INTO item_instance (guid, itemEntry, creatorGuid, count, flags, enchantments, durability) VALUES ` + itemRows + `
		INSERT INTO character_queststatus (guid, quest, status, rewarded, mobcount1) VALUES (3, 7, 3, 0, 4), (3, 783, 1, 1, 0);`,
	"vmangos": `
		INSERT INTO account (id, username, v, s) VALUES (7, '$name', '$verifier', '$salt'), (8, 'X$name', '1', '1');
		INSERT INTO account_access VALUES (7, 3, 1);
		INSERT INTO account_banned (id, bandate, unbandate, active) VALUES (8, 5, 5, 1);
		INSERT INTO characters (guid, account, name, race, class, level, xp, money, skin, face, map, position_x)
			VALUES (3, 7, '$name', 1, 1, 12, 450, 12345, 1, 2, 36, 10);
		INSERT INTO item_instance (guid, item_id, creator_guid, count, flags, enchantments, durability) VALUES ` + itemRows + `
		INSERT INTO character_queststatus (guid, quest, status, rewarded, mob_count1) VALUES (3, 7, 3, 0, 4), (3, 783, 1, 1, 0);`,
}

const (
	itemRows      = `(1, 25, 3, 1, 1, '241 0 0', 13), (2, 4496, 0, 1, 0, '', 0), (3, 117, 0, 9, 0, '', 0), (4, 999999, 0, 1, 0, '', 0);`
	commonOldRows = `
		INSERT INTO character_inventory VALUES (3, 0, 15, 1, 25), (3, 0, 19, 2, 4496), (3, 2, 5, 3, 117), (3, 0, 23, 4, 999999);
		INSERT INTO character_homebind VALUES (3, 0, 12, -9460, 60, 56);
		INSERT INTO character_spell VALUES (3, 285, 1, 0), (3, 16463, 1, 0), (3, 12294, 1, 1);
		INSERT INTO character_skills VALUES (3, 43, 55, 60), (3, 186, 80, 150);
		INSERT INTO character_reputation VALUES (3, 72, 1250, 17);`
)

func TestMigratedPlayersLogInWithAllTheyHad(t *testing.T) {
	sharedtest.World(t)
	r := newRealm(t)
	realms := map[string][]string{
		"Zora": r.oldRealm("mangoszero", "realmdLoadDB.sql", "Zora"),
		"Cora": r.oldRealm("cmangos", "realmd.sql", "Cora"),
		"Vera": r.oldRealm("vmangos", "logon.sql", "Vera"),
	}
	migrate := func(sources []string) error { return engine.Migrate(t.Context(), r.options.Data, sources, &r.output) }
	r.fails(migrate(realms["Zora"]), "run realmsmith import first")
	r.importWorld()
	r.fails(migrate(realms["Zora"][:1]), "characters: there is no such table")
	for _, sources := range realms {
		r.check(migrate(sources))
	}
	r.equal(strings.Count(r.output.String(), "Added 2 accounts and 1 characters"), len(realms))
	r.check(migrate(realms["Cora"]))
	r.contains(r.output.String(), `Left out: account "CORA" and its characters`)
	r.check(r.accounts.List())
	listed := strings.Join(strings.Fields(r.output.String()), " ")

	r.start()
	r.fails(migrate(realms["Cora"]), "in use")
	for name := range realms {
		r.contains(listed, " "+strings.ToUpper(name)+" gm")
		_, err := r.logIn(name, "wrong")
		r.equal(err != nil, true)
		r.contains(listed, " X"+strings.ToUpper(name)+" player banned")
		r.hasItsBelongings(r.play(name))
	}
	r.restart()
	r.hasItsBelongings(r.play("Zora"))
	r.lacks(r.log.String(), "ERROR")
}

func (r *realm) hasItsBelongings(b *bot.Bot) {
	r.t.Helper()
	self := b.Self()
	field := func(of *bot.Object, slots ...uint16) (values []uint32) {
		for _, slot := range slots {
			values = append(values, of.Fields.Get(slot))
		}
		return values
	}
	r.equal(self.Position.X, float32(-9460))
	r.equal(field(self, update.UnitLevel, update.PlayerExperience, update.PlayerMoney, update.PlayerLooks, update.PlayerTalentPoints),
		[]uint32{12, 450, 12345, 513, 1})
	r.equal(field(self, update.PlayerQuestLog, update.PlayerQuestLog+1, update.PlayerQuestLog+3), []uint32{7, 4, 0})
	r.equal(field(self, update.PlayerSkills, update.PlayerSkills+1, update.PlayerSkills+3, update.PlayerSkills+4),
		[]uint32{43, 60<<16 | 55, 2<<16 | 186, 150<<16 | 80})

	inSlot := func(of *bot.Object, first, slot uint16) *bot.Object { return b.Object(of.Fields.GUID(first + 2*slot)) }
	sword, food := inSlot(self, update.PlayerInventory, 15), inSlot(inSlot(self, update.PlayerInventory, 19), update.ContainerSlots, 5)
	r.equal(field(sword, update.ObjectEntry, update.ItemCreator, update.ItemFlags, update.ItemEnchantments, update.ItemDurability, update.ItemMaxDurability),
		[]uint32{25, uint32(self.GUID), 1, 241, 13, 20})
	r.equal(field(food, update.ObjectEntry, update.ItemStackCount), []uint32{117, 9})
	r.equal(inSlot(self, update.PlayerInventory, 23) == nil, true)

	spells := expect[*msg.ServerInitialSpells](r, b).Spells
	for spell, known := range map[uint16]bool{285: true, 16463: true, 16462: false, 12294: false, 6603: true} {
		r.equal([]any{spell, slices.Contains(spells, msg.KnownSpell{Spell: spell})}, []any{spell, known})
	}
	const stormwind = 19
	r.equal(int(expect[*msg.ServerInitializeFactions](r, b).Factions[stormwind].Standing), 1250)
}
