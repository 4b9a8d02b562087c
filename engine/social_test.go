package engine_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"realmsmith/engine"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
	"realmsmith/tools/bot"
)

const twoSignatures = `import { charterTerms } from "core/guilds/charters.js";
charterTerms.add((terms) => { terms.signatures = 2; });`

// society is a game master and two players on one server, with their characters' guids.
type society struct {
	*realm
	anna, bert, cleo       *bot.Bot
	annaID, bertID, cleoID uint64
}

func TestPlayingSocially(t *testing.T) {
	if testing.Short() {
		t.Skip("the scripts' tests cover the rules")
	}
	r := newRealm(t, "Anna")
	playSocially(r, r)
}

// playSocially also takes the server that runs map 0.
func playSocially(r, world *realm) {
	for _, name := range []string{"Bert", "Cleo"} {
		r.check(r.accounts.Create(name, strings.NewReader(password), false))
	}
	r.writePack("charters", twoSignatures)
	s := &society{realm: r.start()}
	s.arrive()
	s.foundGuild()
	// Another worker runs the other map.
	r.check(s.anna.Say(".go 100 -200 30 1"))
	expect[*msg.ServerNewWorld](r, s.anna)
	r.check(s.anna.Until(patience, func() bool { return s.anna.Self() != nil }))
	s.command(".summon Bert", "You summon Bert")
	expect[*msg.ServerNewWorld](r, s.bert)
	r.check(s.bert.Until(patience, func() bool { return s.bert.Self() != nil }))
	s.talk()
	s.dealWithTheAbsent()
	world.stranger(nil).answers("GET /metrics", nil, http.StatusOK, `realmsmith_unhandled_messages_total{message="CMSG_BOOTME"} 1`)
	r.restart()
	s.findAllKept()
}

func (s *society) arrive() {
	s.anna, s.bert, s.cleo = s.play("Anna"), s.play("Bert"), s.play("Cleo")
	s.annaID, s.bertID, s.cleoID = s.anna.Self().GUID, s.bert.Self().GUID, s.cleo.Self().GUID
}

func (s *society) command(line, answer string) {
	s.t.Helper()
	s.check(s.anna.Say(line))
	s.told(s.anna, answer)
}

func (s *society) chat(b *bot.Bot, line msg.ClientMessageChat) {
	line.Language = msg.LanguageCommon
	s.check(b.Send(&line))
}

func awaitSuch[M msg.Message](s *society, b *bot.Bot, match func(M) bool) M {
	s.t.Helper()
	message, err := bot.Expect(b, patience, match)
	s.check(err)
	return message
}

func (s *society) guildEvent(b *bot.Bot, event msg.GuildEvent) []string {
	s.t.Helper()
	return awaitSuch(s, b, func(m *msg.ServerGuildEvent) bool { return m.Event == event }).Texts
}

func (s *society) sighted(kind update.Kind, match func(*bot.Object) bool) (guid uint64) {
	s.t.Helper()
	s.check(s.anna.Until(patience, func() bool {
		for _, object := range s.anna.Objects(kind) {
			if match(object) {
				guid = object.GUID
			}
		}
		return guid != 0
	}))
	return guid
}

func (s *society) foundGuild() {
	s.command(".money 200000", "200000 copper")
	s.command(".npc add starter:registrar", "is here")
	registrar := s.sighted(update.Unit, func(o *bot.Object) bool {
		return msg.NPCFlags(o.Fields.Get(update.UnitNPCFlags))&msg.NPCFlagsPetitioner != 0
	})
	entry := ask[*msg.ServerItemPushResult](s.realm, s.anna, &msg.ClientPetitionBuy{NPC: registrar, Name: "Night Watch"}).Item
	charter := s.sighted(update.Item, func(o *bot.Object) bool { return o.Fields.Get(update.ObjectEntry) == entry })
	for _, signer := range []*bot.Bot{s.bert, s.cleo} {
		guid := signer.Self().GUID
		s.sighted(update.Player, func(o *bot.Object) bool { return o.GUID == guid })
		s.equal(ask[*msg.ServerInspect](s.realm, s.anna, &msg.ClientInspect{Target: guid}).Target, guid)
		s.check(s.anna.Send(&msg.ClientOfferPetition{Charter: charter, Target: guid}))
		s.equal(expect[*msg.ServerPetitionShowSignatures](s.realm, signer).Owner, s.annaID)
		s.equal(ask[*msg.ServerPetitionSignResults](s.realm, signer, &msg.ClientPetitionSign{Charter: charter}).Result, msg.PetitionResultOk)
	}
	s.equal(ask[*msg.ServerTurnInPetitionResults](s.realm, s.anna, &msg.ClientTurnInPetition{Charter: charter}).Result, msg.PetitionResultOk)
	s.sighted(update.Player, func(o *bot.Object) bool { return o.GUID == s.bertID && o.Fields.Get(update.PlayerGuild) == 1 })
	design := &msg.ClientSaveGuildEmblem{NPC: registrar, Emblem: msg.Emblem{Style: 7}}
	s.equal(ask[*msg.ServerSaveGuildEmblem](s.realm, s.anna, design).Result, msg.EmblemResultSuccess)
}

// talk is between Bert and Cleo, who are on different maps.
func (s *society) talk() {
	s.chat(s.cleo, msg.ClientMessageChat{Type: msg.ChatTypeGuild, Text: "To the guild"})
	s.told(s.bert, "To the guild")

	joining := &msg.ClientJoinChannel{Channel: "Den", Password: "moon"}
	s.equal(ask[*msg.ServerChannelNotify](s.realm, s.cleo, joining).Notice, msg.ChannelNoticeYouJoined)
	s.equal(ask[*msg.ServerChannelNotify](s.realm, s.bert, &msg.ClientJoinChannel{Channel: "den"}).Notice, msg.ChannelNoticeWrongPassword)
	s.equal(ask[*msg.ServerChannelNotify](s.realm, s.bert, joining).Notice, msg.ChannelNoticeYouJoined)
	s.chat(s.bert, msg.ClientMessageChat{Type: msg.ChatTypeAfk, Text: "At tea"})
	s.chat(s.bert, msg.ClientMessageChat{Type: msg.ChatTypeChannel, Channel: "Den", Text: "To the den"})
	s.equal(awaitSuch(s, s.cleo, func(m *msg.ServerMessageChat) bool { return m.Text == "To the den" }).Tag, msg.ChatTagAfk)
	s.check(s.cleo.Send(&msg.ClientChannelKick{Channel: "Den", Name: "Bert"}))
	awaitSuch(s, s.bert, func(m *msg.ServerChannelNotify) bool { return m.Notice == msg.ChannelNoticePlayerKicked })
	s.chat(s.cleo, msg.ClientMessageChat{Type: msg.ChatTypeWhisper, Recipient: "Bert", Text: "There?"})
	s.told(s.cleo, "At tea")

	everybody := &msg.ClientWho{MaxLevel: 100, RaceMask: ^uint32(0), ClassMask: ^uint32(0), Guild: "night"}
	s.equal(len(ask[*msg.ServerWho](s.realm, s.cleo, everybody).Players), 3)

	// What nothing takes is counted, and the session goes on.
	s.check(s.cleo.SendRaw(msg.CMSG_BOOTME, nil))
	s.check(s.cleo.SendRaw(0x7fff, []byte{1, 2, 3}))
	s.equal(ask[*msg.ServerRandomRoll](s.realm, s.cleo, &msg.ClientRandomRoll{Min: 6, Max: 6}).Roll, uint32(6))
}

func (s *society) dealWithTheAbsent() {
	s.equal(ask[*msg.ServerGMTicketCreate](s.realm, s.bert, &msg.ClientGMTicketCreate{Text: "Stuck"}).Result, msg.TicketResultCreated)
	s.told(s.anna, "Bert has opened a ticket")
	s.bert.Close()
	s.equal(s.guildEvent(s.cleo, msg.GuildEventSignedOff), []string{"Bert"})
	s.equal(ask[*msg.ServerFriendStatus](s.realm, s.cleo, &msg.ClientAddFriend{Name: "bert"}).Result, msg.FriendResultAddedOffline)
	s.equal(ask[*msg.ServerFriendStatus](s.realm, s.cleo, &msg.ClientAddIgnore{Name: "Anna"}).Result, msg.FriendResultIgnoreAdded)
	s.check(s.anna.Send(&msg.ClientGuildPromote{Name: "Bert"}, &msg.ClientGuildMotd{Text: new("Raid at eight")}))
	s.guildEvent(s.cleo, msg.GuildEventMotd)
	s.command(".ticket respond Bert Jump.", "Bert has your answer")

	s.command(".ban character Cleo 1h", "is banned")
	s.disconnected(s.cleo)
	_, err := s.logIn("Cleo", password)
	s.equal(err != nil, true)
	s.command(".unban character Cleo", "is not banned")
}

func (s *society) findAllKept() {
	s.cleo, s.bert = s.play("Cleo"), s.connect("Bert")
	s.equal(awaitSuch(s, s.cleo, func(m *msg.ServerIgnoreList) bool { return len(m.Ignored) > 0 }).Ignored, []uint64{s.annaID})
	guild := s.characters(s.bert)[0].Guild
	described := ask[*msg.ServerGuildQueryResponse](s.realm, s.bert, &msg.ClientGuildQuery{Guild: guild})
	s.equal([]any{described.Name, described.Emblem.Style}, []any{"Night Watch", uint32(7)})
	_, err := s.bert.Enter(s.bertID)
	s.check(err)
	s.equal(s.guildEvent(s.bert, msg.GuildEventMotd), []string{"Raid at eight"})
	s.equal(expect[*msg.ServerFriendStatus](s.realm, s.cleo).Result, msg.FriendResultOnline)
	s.contains(ask[*msg.ServerGMTicketGetTicket](s.realm, s.bert, &msg.ClientGMTicketGetTicket{}).Text, "Jump.")

	// Deleting the leader passes the guild to Bert, who was promoted, and clears Cleo's list.
	s.check(s.connect("Anna").DeleteCharacter(s.annaID))
	s.equal(s.guildEvent(s.cleo, msg.GuildEventLeaderChanged), []string{"Anna", "Bert"})
	s.equal(expect[*msg.ServerFriendStatus](s.realm, s.cleo).Result, msg.FriendResultIgnoreRemoved)
	s.equal(len(ask[*msg.ServerGuildRoster](s.realm, s.cleo, &msg.ClientGuildRoster{}).Members), 2)
}

func TestCoverageOfClientMessagesFollowsTheHandlers(t *testing.T) {
	if testing.Short() {
		t.Skip("nothing in it runs concurrently")
	}
	r := newRealm(t)
	r.writePack("boot", `import { onMessage } from "realmsmith/host";
onMessage("CMSG_BOOTME", ({ player }) => player.kick("it asked"));`)
	var output strings.Builder
	r.check(engine.Coverage(r.options.Data, true, &output))
	var report struct {
		Messages struct {
			Supported, Total int
			Handled          []string
			Missing          []struct{ Name string }
		} `json:"client_messages"`
	}
	r.check(json.Unmarshal([]byte(output.String()), &report))
	messages := report.Messages
	r.equal([]int{len(messages.Handled), len(messages.Handled) + len(messages.Missing)}, []int{messages.Supported, messages.Total})
	for name, handled := range map[string]bool{
		"CMSG_PING": true, "MSG_MOVE_JUMP": true, "CMSG_INSPECT": true, "CMSG_GUILD_ROSTER": true, "CMSG_BOOTME": true,
		"CMSG_WARDEN_DATA": false, "CMSG_MOVE_SPLINE_DONE": false, "CMSG_DBLOOKUP": false,
	} {
		r.equal([]any{name, slices.Contains(messages.Handled, name)}, []any{name, handled})
	}
}
