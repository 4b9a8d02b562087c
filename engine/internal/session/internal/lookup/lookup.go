// Package lookup answers the client's questions about content, by putting rows into the protocol's shapes.
package lookup

import (
	"cmp"

	"realmsmith/content"
	"realmsmith/netcore/msg"
)

// unknown is added to the entry in an answer that has no template.
const unknown = 0x8000_0000

// Creature answers CMSG_CREATURE_QUERY.
func Creature(catalog *content.Catalog, entry content.ID) []msg.Message {
	creature := catalog.Creature(entry)
	if creature == nil {
		return one(&msg.ServerCreatureQueryResponse{Entry: uint32(entry) | unknown})
	}
	template := &msg.CreatureTemplate{
		Name: creature.Name, Subname: creature.Title,
		TypeFlags: creature.TypeFlags, Type: msg.CreatureType(creature.Type), Family: creature.Family, Rank: creature.Rank,
		PetSpells: creature.PetSpellData, Civilian: creature.Civilian, RacialLeader: creature.RacialLeader,
	}
	if len(creature.Displays) > 0 {
		template.Display = uint32(creature.Displays[0])
	}
	return one(&msg.ServerCreatureQueryResponse{Entry: uint32(entry), Template: template})
}

// GameObject answers CMSG_GAMEOBJECT_QUERY.
func GameObject(catalog *content.Catalog, entry content.ID) []msg.Message {
	object := catalog.GameObject(entry)
	if object == nil {
		return one(&msg.ServerGameObjectQueryResponse{Entry: uint32(entry) | unknown})
	}
	template := &msg.GameObjectTemplate{Type: msg.GameObjectType(object.Type), Display: object.Display, Name: object.Name}
	template.Data = object.ClientData()
	return one(&msg.ServerGameObjectQueryResponse{Entry: uint32(entry), Template: template})
}

// NPCText answers CMSG_NPC_TEXT_QUERY. A gossip window does not open until it has some text.
func NPCText(catalog *content.Catalog, entry content.ID) []msg.Message {
	options := []content.NPCTextOption{{Text: "Well met, $N.", Weight: 1}}
	if text := catalog.NPCText(entry); text != nil {
		options = text.Options
	}
	answer := &msg.ServerNPCTextUpdate{Entry: uint32(entry)}
	fill(answer.Texts[:], options, func(option content.NPCTextOption) msg.NPCText {
		text := msg.NPCText{
			Chance: option.Weight, Language: msg.Language(option.Language),
			Male: cmp.Or(option.Text, option.FemaleText), Female: cmp.Or(option.FemaleText, option.Text),
		}
		fill(text.Emotes[:], option.Emotes, func(emote content.DelayedEmote) msg.DelayedEmote {
			return msg.DelayedEmote{Delay: emote.Delay, Emote: emote.Emote}
		})
		return text
	})
	return one(answer)
}

// Pages answers CMSG_PAGE_TEXT_QUERY with a page and all that follow it, as other servers do.
func Pages(catalog *content.Catalog, entry content.ID) []msg.Message {
	var answers []msg.Message
	for sent := map[content.ID]bool{0: true}; !sent[entry]; {
		sent[entry] = true
		page := cmp.Or(catalog.PageText(entry), &content.PageText{Text: "This page is blank."})
		answers = append(answers, &msg.ServerPageTextQueryResponse{Entry: uint32(entry), Text: page.Text, NextPage: uint32(page.Next)})
		entry = page.Next
	}
	return answers
}

func one(answer msg.Message) []msg.Message { return []msg.Message{answer} }

// fill converts as many values as a fixed array of the protocol has room for.
func fill[From, To any](into []To, from []From, convert func(From) To) {
	for i := range min(len(into), len(from)) {
		into[i] = convert(from[i])
	}
}

// clientSpell returns the number that the client knows a spell by.
func clientSpell(catalog *content.Catalog, id content.ID) uint32 {
	if spell := content.Get[content.Spell](catalog, id); spell != nil {
		return uint32(spell.ClientSpell)
	}
	return 0
}
