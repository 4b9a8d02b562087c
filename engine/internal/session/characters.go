package session

import (
	"context"
	"errors"
	"math"

	"realmsmith/content"
	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/session/internal/charname"
	"realmsmith/engine/internal/store"
	"realmsmith/netcore/msg"
)

// characterID returns the id behind a guid, or 0, which no character has.
func characterID(guid uint64) uint32 {
	if guid > math.MaxUint32 {
		return 0
	}
	return uint32(guid)
}

func (s *session) listCharacters(*msg.ClientCharEnum) error {
	characters, err := s.server.Store.Characters(s.account.ID)
	if err != nil {
		return err
	}
	var list msg.ServerCharEnum
	for i := range characters {
		list.Characters = append(list.Characters, listed(s.server.Catalog(), &characters[i]))
	}
	s.send(&list)
	return nil
}

func listed(catalog *content.Catalog, c *saved.Character) msg.ListedCharacter {
	entry := msg.ListedCharacter{
		GUID: uint64(c.ID), Name: c.Name, Race: msg.Race(c.Race), Class: msg.Class(c.Class), Gender: msg.Gender(c.Gender),
		Looks: msg.Looks(c.Looks), Level: c.Level, Zone: c.Zone, Map: c.Place.Map, Position: position(c.Place),
		Flags: msg.CharacterFlags(c.ListFlags), FirstLogin: !c.Played, Guild: c.Guild,
	}
	for _, item := range c.Inventory.Items {
		if item.Bag != saved.OwnSlots || int(item.Slot) >= len(entry.Equipment) {
			continue
		}
		if template := catalog.Item(content.ID(item.Entry)); template != nil {
			entry.Equipment[item.Slot] = msg.ShownItem{Display: template.Display, InventoryType: msg.InventoryType(template.InventoryType)}
		}
	}
	return entry
}

// describeGuild answers at the character list. In a world, the rules do.
func (s *session) describeGuild(request *msg.ClientGuildQuery) error {
	body, err := s.server.Store.GuildDescription(request.Guild)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	var answer msg.ServerGuildQueryResponse
	if err == nil {
		err = answer.Decode(body)
	}
	if err == nil {
		s.send(&answer)
	}
	return err
}

// createCharacter answers even a malformed request, since a name in another encoding makes one.
func (s *session) createCharacter(body []byte) error {
	var request msg.ClientCharCreate
	result := msg.WorldResultCharCreateFailed
	if request.Decode(body) == nil && request.Gender <= msg.GenderFemale {
		result = s.create(&request)
	}
	s.send(&msg.ServerCharCreate{Result: result})
	return nil
}

func (s *session) create(request *msg.ClientCharCreate) msg.WorldResult {
	name, result := charname.Check(request.Name)
	if result != msg.WorldResultCharNameSuccess {
		return result
	}
	ctx, cancel := context.WithTimeout(s.alive, loginPatience)
	defer cancel()
	route, err := s.server.Bus.Locate(ctx, seam.WorldID{})
	if err != nil {
		s.log().Error("cannot create a character", "character", name, "error", err)
		return msg.WorldResultCharCreateError
	}
	route.Post(seam.Create{Session: s.id, Character: &saved.Character{
		ID: s.server.Store.NewCharacterID(), Account: s.account.ID, Name: name,
		Race: uint8(request.Race), Class: uint8(request.Class), Gender: uint8(request.Gender), Looks: saved.Looks(request.Looks),
	}})
	var character *saved.Character
	select {
	case character = <-s.created:
	case <-route.Lost.Done():
	}
	if character == nil {
		return msg.WorldResultCharCreateFailed
	}
	switch err := s.server.Store.CreateCharacter(character); {
	case err == nil:
		s.log().Info("created a character", "character", name)
		return msg.WorldResultCharCreateSuccess
	case errors.Is(err, store.ErrNameTaken):
		return msg.WorldResultCharCreateNameInUse
	case errors.Is(err, store.ErrAccountFull):
		return msg.WorldResultCharCreateServerLimit
	default:
		s.log().Error("cannot create a character", "character", name, "error", err)
		return msg.WorldResultCharCreateError
	}
}

func (s *session) deleteCharacter(request *msg.ClientCharDelete) error {
	id, result := characterID(request.GUID), msg.WorldResultCharDeleteFailed
	switch err := s.server.Store.DeleteCharacter(s.account.ID, id); {
	case err == nil:
		s.log().Info("deleted a character", "id", id)
		s.forgetCharacter()
		s.server.Bus.ToRealm().Post(seam.Deleted{Character: id})
		result = msg.WorldResultCharDeleteSuccess
	case !errors.Is(err, store.ErrNotFound):
		s.log().Error("cannot delete a character", "id", id, "error", err)
	}
	s.send(&msg.ServerCharDelete{Result: result})
	return nil
}

func (s *session) playCharacter(request *msg.ClientPlayerLogin) error {
	character, err := s.load(characterID(request.GUID))
	if err != nil {
		result := msg.WorldResultCharLoginNoCharacter
		if !errors.Is(err, store.ErrNotFound) {
			s.log().Error("cannot load a character", "id", request.GUID, "error", err)
			result = msg.WorldResultCharLoginFailed
		}
		s.send(&msg.ServerCharacterLoginFailed{Result: result})
		return nil
	}
	s.forgetCharacter()
	s.character = character.ID
	s.server.identities.Store(character.ID, saved.Identity{
		ID: character.ID, Account: character.Account, Name: character.Name, Race: character.Race, Class: character.Class, Gender: character.Gender,
	})
	digests, err := s.accountDataDigests()
	if err != nil {
		return err
	}
	s.log().Info("entering the world", "character", character.Name)
	s.enter(seam.Enter{Character: character, Login: true, Access: s.account.Access, Tutorials: s.tutorials, AccountData: digests})
	return nil
}

// load reads a character to play it. Where another node might still hold it, that node loses the right to save it.
func (s *session) load(id uint32) (*saved.Character, error) {
	if s.server.Presence != nil {
		return s.server.Store.TakeCharacter(s.account.ID, id)
	}
	return s.server.Store.Character(s.account.ID, id)
}

func (s *session) forgetCharacter() {
	s.server.identities.Delete(s.character)
	s.character = 0
}

// tellName leaves a question about an unknown character unanswered, as other servers do.
func (s *session) tellName(request *msg.ClientNameQuery) error {
	who, err := s.server.identity(characterID(request.GUID))
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	s.send(&msg.ServerNameQueryResponse{
		GUID: request.GUID, Name: who.Name, Race: msg.Race(who.Race), Gender: msg.Gender(who.Gender), Class: msg.Class(who.Class),
	})
	return nil
}
