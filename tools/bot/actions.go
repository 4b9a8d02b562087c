package bot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
)

// logoutDelay is how long the server may make a character sit before it leaves.
const logoutDelay = 20 * time.Second

// Characters returns the account's characters.
func (b *Bot) Characters() ([]msg.ListedCharacter, error) {
	list, err := Ask[*msg.ServerCharEnum](b, new(msg.ClientCharEnum), nil)
	if err != nil {
		return nil, err
	}
	return list.Characters, nil
}

// CreateCharacter returns the guid of a new character.
func (b *Bot) CreateCharacter(name string, race msg.Race, class msg.Class) (uint64, error) {
	answer, err := Ask[*msg.ServerCharCreate](b, &msg.ClientCharCreate{Name: name, Race: race, Class: class}, nil)
	if err != nil {
		return 0, err
	}
	if answer.Result != msg.WorldResultCharCreateSuccess {
		return 0, Refusal{msg.CMSG_CHAR_CREATE, answer.Result}
	}
	characters, err := b.Characters()
	if err != nil {
		return 0, err
	}
	for _, listed := range characters {
		if strings.EqualFold(listed.Name, name) {
			return listed.GUID, nil
		}
	}
	return 0, fmt.Errorf("%s was created, but is not listed", name)
}

// DeleteCharacter deletes one of the account's characters.
func (b *Bot) DeleteCharacter(guid uint64) error {
	answer, err := Ask[*msg.ServerCharDelete](b, &msg.ClientCharDelete{GUID: guid}, nil)
	if err == nil && answer.Result != msg.WorldResultCharDeleteSuccess {
		return Refusal{msg.CMSG_CHAR_DELETE, answer.Result}
	}
	return err
}

// Enter plays a character. It returns the map and place, once the character's own object is in view.
func (b *Bot) Enter(guid uint64) (msg.Destination, error) {
	b.mu.Lock()
	b.self = guid
	b.mu.Unlock()
	answer, err := Ask(b, &msg.ClientPlayerLogin{GUID: guid}, func(m msg.Message) bool {
		return m.Opcode() == msg.SMSG_LOGIN_VERIFY_WORLD || m.Opcode() == msg.SMSG_CHARACTER_LOGIN_FAILED
	})
	if err != nil {
		return msg.Destination{}, err
	}
	if failure, failed := answer.(*msg.ServerCharacterLoginFailed); failed {
		return msg.Destination{}, Refusal{msg.CMSG_PLAYER_LOGIN, failure.Result}
	}
	if err := b.Until(b.Timeout, func() bool { return b.Self() != nil }); err != nil {
		return msg.Destination{}, fmt.Errorf("waiting for the character's own object: %w", err)
	}
	return msg.Destination(*answer.(*msg.ServerLoginVerifyWorld)), b.Send(&msg.ClientSetActiveMover{GUID: guid})
}

// LogOut returns to the character list, waiting out the server's delay.
func (b *Bot) LogOut() error {
	after := b.mark()
	answer, err := Ask[*msg.ServerLogoutResponse](b, new(msg.ClientLogoutRequest), nil)
	if err != nil {
		return err
	}
	if answer.Result != msg.LogoutResultSuccess {
		return Refusal{msg.CMSG_LOGOUT_REQUEST, answer.Result}
	}
	_, err = claim[*msg.ServerLogoutComplete](b, after, logoutDelay+b.Timeout, nil)
	return err
}

// Say speaks in the language of the character's side. Chat commands go this way too.
func (b *Bot) Say(text string) error {
	language := msg.LanguageCommon
	horde := []msg.Race{msg.RaceOrc, msg.RaceUndead, msg.RaceTauren, msg.RaceTroll}
	if self := b.Self(); self != nil && slices.Contains(horde, msg.Race(self.Fields.Get(update.UnitIdentity)&0xff)) {
		language = msg.LanguageOrcish
	}
	return b.Send(&msg.ClientMessageChat{Type: msg.ChatTypeSay, Language: language, Text: text})
}

// Cast casts at a unit, or with no target if it is zero, and waits until the cast has succeeded or failed.
func (b *Bot) Cast(spell uint32, target uint64) error {
	request := &msg.ClientCastSpell{Spell: spell}
	if target != 0 {
		request.Targets = msg.SpellTargets{Flags: msg.TargetFlagsUnit, Unit: target}
	}
	answer, err := Ask(b, request, func(m *msg.ServerCastResult) bool { return m.Spell == spell })
	if err == nil && answer.Status != msg.CastStatusSuccess {
		return Refusal{msg.CMSG_CAST_SPELL, answer.Reason}
	}
	return err
}

// Attack faces and selects a unit, and waits until the server has started the character's melee swings.
func (b *Bot) Attack(target uint64) error {
	self, victim := b.Self(), b.Object(target)
	if self == nil || victim == nil {
		return fmt.Errorf("%#x is not in view", target)
	}
	if err := cmp.Or(b.Face(victim.Position), b.Send(&msg.ClientSetSelection{Target: target})); err != nil {
		return err
	}
	_, err := Ask(b, &msg.ClientAttackSwing{Target: target}, func(m *msg.ServerAttackStart) bool {
		return m.Attacker == self.GUID && m.Victim == target
	})
	return err
}

// Loot opens a corpse or a chest, asks for everything in it and closes it. It returns what was offered.
func (b *Bot) Loot(source uint64) (*msg.ServerLootResponse, error) {
	return b.LootBy(&msg.ClientLoot{Source: source}, source)
}

// LootBy is Loot for a source that another request opens, such as a cast on a lock.
func (b *Bot) LootBy(request msg.Message, source uint64) (*msg.ServerLootResponse, error) {
	loot, err := Ask(b, request, func(m *msg.ServerLootResponse) bool { return m.Source == source })
	if err != nil {
		return nil, err
	}
	if loot.Type == msg.LootTypeError {
		return nil, Refusal{msg.CMSG_LOOT, loot.Error}
	}
	var requests []msg.Message
	if loot.Money > 0 {
		requests = append(requests, new(msg.ClientLootMoney))
	}
	for _, item := range loot.Items {
		requests = append(requests, &msg.ClientAutoStoreLootItem{Slot: item.Slot})
	}
	after := b.mark()
	if err := b.Send(append(requests, &msg.ClientLootRelease{Source: source})...); err != nil {
		return nil, err
	}
	_, err = claim[*msg.ServerLootReleaseResponse](b, after, b.Timeout, nil)
	return loot, err
}
