package hammer

import (
	"context"
	"fmt"
	"hash/fnv"
	"strings"
	"time"

	"realmsmith/internal/accountlist"
	"realmsmith/netcore/msg"
	"realmsmith/tools/bot"
)

// patience is long, since a slow answer is a finding and not a reason to stop.
const patience = time.Minute

// realm gets bots into the server under test.
type realm struct {
	server   Server
	accounts []accountlist.Account
}

func (r *realm) point(server Server, bots int) (err error) {
	r.server = server
	if r.accounts, err = accountlist.Read(server.Accounts); err == nil && len(r.accounts) < bots {
		return fmt.Errorf("%s has %d accounts, and each of the %d bots needs one", server.Accounts, len(r.accounts), bots)
	}
	return err
}

// connect returns a bot at the character list, and its account's first character, which it makes if need be.
func (r *realm) connect(ctx context.Context, index int, race msg.Race) (*bot.Bot, uint64, error) {
	account := r.accounts[index]
	ticket, err := bot.LogIn(ctx, r.server.Login, account.Name, account.Password)
	if err != nil {
		return nil, 0, err
	}
	b, err := bot.Connect(ctx, r.server.World, ticket)
	if err != nil {
		return nil, 0, err
	}
	b.Timeout = patience
	characters, err := b.Characters()
	if len(characters) > 0 {
		return b, characters[0].GUID, nil
	}
	var guid uint64
	if err == nil {
		guid, err = b.CreateCharacter(characterName(account.Name), race, msg.ClassMage)
	}
	if err != nil {
		b.Close()
		return nil, 0, err
	}
	return b, guid, nil
}

// enter returns a bot that has typed some commands and stands at a spot. With a listener it ignores its surroundings.
func (r *realm) enter(ctx context.Context, index int, at spot, listener bot.Listener, commands ...string) (*bot.Bot, error) {
	b, guid, err := r.connect(ctx, index, raceOn(at.mapID))
	if err != nil {
		return nil, err
	}
	if listener != nil {
		b.IgnoreSurroundings(listener)
	}
	if err := travel(b, guid, at, commands); err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

func travel(b *bot.Bot, guid uint64, to spot, commands []string) error {
	if _, err := b.Enter(guid); err != nil {
		return err
	}
	for _, command := range append(commands, fmt.Sprintf(".go xyz %.2f %.2f %.2f %d", to.X, to.Y, to.Z, to.mapID)) {
		if err := b.Say(command); err != nil {
			return err
		}
	}
	arrived := func() bool {
		self := b.Self()
		return self != nil && bot.Distance(self.Position, to.Vector) < 1
	}
	if err := b.Until(patience, arrived); err != nil {
		return fmt.Errorf("waiting for .go, which needs a game master's account: %w", err)
	}
	return nil
}

// raceOn picks a race that has mages and starts on a continent.
func raceOn(mapID uint32) msg.Race {
	if mapID == kalimdor {
		return msg.RaceTroll
	}
	return msg.RaceHuman
}

// characterName is pronounceable, so it never has a letter three times in a row.
func characterName(account string) string {
	const consonants, vowels, syllables = "bdfghjklmnprstvz", "aeiou", 6
	digest := fnv.New64a()
	digest.Write([]byte(account))
	var name strings.Builder
	for rest := digest.Sum64(); name.Len() < 2*syllables; rest /= uint64(len(consonants) * len(vowels)) {
		name.WriteByte(consonants[rest%uint64(len(consonants))])
		name.WriteByte(vowels[rest%uint64(len(vowels))])
	}
	return name.String()
}
