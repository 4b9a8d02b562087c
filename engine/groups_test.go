package engine_test

import (
	"os"
	"slices"
	"testing"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
	"realmsmith/tools/bot"
)

// shortcutsScript goes into the warsong pack, whose timers it has to reach.
const shortcutsScript = `import { command, content } from "realmsmith";
import { match } from "./match.js";
import { SIDES } from "./gulch.js";
const shortcuts = {
  boss: (player) => player.summon("starter:boss").kill(player),
  errand(player) {
    player.startQuest("starter:boars");
    player.send("SMSG_QUESTUPDATE_COMPLETE", { quest: content.id("quest", "starter:boars") });
  },
  smite: (player, name) => player.world.players().find((other) => other.name === name).damage(1e6, player),
  hurry(player, timer) {
    match(player.world).captures.alliance = 2;
    player.world.after(timer, 0);
  },
  stand: (player, team) => player.teleport(SIDES[team].stand),
};
command("shortcut", {
  run({ player, args: [name, arg] }) {
    shortcuts[name](player, arg);
    player.notify("Did " + name);
  },
});`

const (
	duelSpell = 7266
	gulchMap  = 489
)

func TestGroupsAndPvPOverTheWire(t *testing.T) {
	if testing.Short() {
		t.Skip("takes several seconds of real time")
	}
	playInGroups(newRealm(t, "Anna", "Bert", "Grok"))
}

func playInGroups(r *realm) {
	r.check(os.CopyFS(r.path("packs/warsong"), os.DirFS("../scripts/examples/warsong")))
	r.write("packs/warsong/scripts/shortcuts.js", shortcutsScript)
	r.start()
	g := groupScene{realm: r, anna: r.play("Anna"), bert: r.play("Bert"), grok: r.connect("Grok")}
	orc, err := g.grok.CreateCharacter("Grok", msg.RaceOrc, msg.ClassWarrior)
	r.check(err)
	_, err = g.grok.Enter(orc)
	r.check(err)

	g.partyAndLoot()
	// Well before they sign up for a battle, so that the realm has heard of it.
	r.check(g.anna.Say(".level 10"))
	r.check(g.grok.Say(".level 10"))
	g.duel()
	g.raidAcrossMaps()
	g.honorableKill()
	g.warsong()
}

type groupScene struct {
	*realm
	anna, bert, grok *bot.Bot
}

// awaitMatch waits for a message that passes a test.
func awaitMatch[M msg.Message](g groupScene, b *bot.Bot, match func(M) bool) M {
	g.t.Helper()
	message, err := bot.Expect(b, patience, match)
	g.check(err)
	return message
}

func (g groupScene) shortcut(b *bot.Bot, name, argument string) {
	g.t.Helper()
	g.check(b.Say(".shortcut " + name + " " + argument))
	g.told(b, "Did "+name)
}

// nearest waits for an object of a kind within a few yards that passes a test.
func (g groupScene) nearest(b *bot.Bot, kind update.Kind, match func(*bot.Object) bool) (guid uint64) {
	g.t.Helper()
	g.check(b.Until(patience, func() bool {
		for _, object := range b.Objects(kind) {
			if bot.Distance(object.Position, b.Self().Position) < 8 && match(object) {
				guid = object.GUID
			}
		}
		return guid != 0
	}))
	return guid
}

func (g groupScene) awaitField(b *bot.Bot, slot uint16, mask uint32) {
	g.t.Helper()
	g.check(b.Until(patience, func() bool { return b.Self().Fields.Get(slot)&mask != 0 }))
}

func (g groupScene) partyAndLoot() {
	anna, bert := g.anna, g.bert
	g.check(anna.Send(&msg.ClientGroupInvite{Name: "Bert"}))
	expect[*msg.ServerGroupInvite](g.realm, bert)
	g.equal(ask[*msg.ServerGroupList](g.realm, bert, &msg.ClientGroupAccept{}).Leader, anna.Self().GUID)
	g.awaitField(anna, update.PlayerFlags, uint32(msg.PlayerFlagsGroupLeader))

	g.shortcut(anna, "errand", "")
	quest := expect[*msg.ServerQuestUpdateComplete](g.realm, anna).Quest
	shared := ask[*msg.ServerQuestPushResult](g.realm, anna, &msg.ClientPushQuestToParty{Quest: quest})
	g.equal(shared.Result, msg.QuestShareResultSharingQuest)

	g.shortcut(anna, "boss", "")
	g.awaitField(bert, update.PlayerExperience, ^uint32(0))
	_, err := anna.Loot(g.nearest(anna, update.Unit, func(o *bot.Object) bool { return o.Fields.Get(update.UnitHealth) == 0 }))
	g.check(err)
	ballot := expect[*msg.ServerLootStartRoll](g.realm, bert)
	g.check(anna.Send(&msg.ClientLootRoll{Source: ballot.Source, Slot: ballot.Slot, Vote: msg.RollVoteGreed}))
	g.check(bert.Send(&msg.ClientLootRoll{Source: ballot.Source, Slot: ballot.Slot, Vote: msg.RollVoteNeed}))
	g.equal(expect[*msg.ServerLootRollWon](g.realm, anna).Winner, bert.Self().GUID)

	g.check(bert.Send(&msg.ClientMinimapPing{X: 3, Y: 4}))
	g.equal(expect[*msg.ServerMinimapPing](g.realm, anna).GUID, bert.Self().GUID)
}

func (g groupScene) duel() {
	g.check(g.anna.Cast(duelSpell, g.bert.Self().GUID))
	g.check(g.bert.Send(&msg.ClientDuelAccepted{Flag: expect[*msg.ServerDuelRequested](g.realm, g.bert).Flag}))
	g.awaitField(g.anna, update.PlayerDuelTeam, ^uint32(0))
	g.shortcut(g.anna, "smite", "Bert")
	g.equal(*expect[*msg.ServerDuelWinner](g.realm, g.grok), msg.ServerDuelWinner{Winner: "Anna", Loser: "Bert"})
}

func (g groupScene) raidAcrossMaps() {
	anna, bert := g.anna, g.bert
	guid := bert.Self().GUID
	g.check(bert.Say(".go -618 -4251 39 1"))
	awaitMatch(g, anna, func(m *msg.ServerPartyMemberStats) bool { return m.GUID == guid && m.X == -618 })

	g.check(anna.Send(&msg.ClientGroupRaidConvert{}, &msg.ClientGroupChangeSubGroup{Name: "Bert", Subgroup: 3}))
	awaitMatch(g, bert, func(m *msg.ServerGroupList) bool { return m.Raid && m.Flags == 3 })
	g.check(anna.Send(&msg.ClientMessageChat{Type: msg.ChatTypeRaidWarning, Language: msg.LanguageCommon, Text: "Gather"}))
	g.told(bert, "Gather")

	g.check(anna.Send(&msg.ClientRaidTargetUpdate{Icon: 5, Target: guid}, &msg.ClientRaidReadyCheck{}))
	g.equal(expect[*msg.ServerRaidTargetUpdate](g.realm, bert).Marks, []msg.RaidMark{{Icon: 5, Target: guid}})
	expect[*msg.ServerRaidReadyCheck](g.realm, bert)
	g.check(bert.Send(&msg.ClientRaidReadyCheck{Ready: new(true)}))
	answer := awaitMatch(g, anna, func(m *msg.ServerRaidReadyCheck) bool { return m.Answer != nil }).Answer
	g.equal(*answer, msg.ReadyAnswer{GUID: guid, Ready: true})
}

func (g groupScene) honorableKill() {
	g.check(g.grok.Send(&msg.ClientTogglePvp{}))
	g.awaitField(g.grok, update.UnitFlags, uint32(msg.UnitFlagsPvp))
	g.signUp(g.grok)
	g.shortcut(g.anna, "smite", "Grok")
	g.equal(expect[*msg.ServerPvpCredit](g.realm, g.anna).Victim, g.grok.Self().GUID)
	g.awaitField(g.anna, update.PlayerHonorableKills, 1)
}

func (g groupScene) signUp(b *bot.Bot) {
	g.t.Helper()
	npc := g.nearest(b, update.Unit, func(o *bot.Object) bool {
		return o.Fields.Get(update.UnitNPCFlags)&uint32(msg.NPCFlagsBattleMaster) != 0
	})
	status := ask[*msg.ServerBattlefieldStatus](g.realm, b, &msg.ClientBattlemasterJoin{NPC: npc, Map: gulchMap})
	g.equal(status.Stage, msg.BattleStageQueued)
}

// enterBattle needs Grok to have signed up.
func (g groupScene) enterBattle() {
	anna := g.anna
	g.signUp(anna)
	g.check(anna.Say(".warsong 1"))
	for _, b := range []*bot.Bot{anna, g.grok} {
		awaitMatch(g, b, func(m *msg.ServerBattlefieldStatus) bool { return m.Stage == msg.BattleStageInvited })
		g.check(b.Send(&msg.ClientBattlefieldPort{Map: gulchMap, Enter: true}))
		awaitMatch(g, b, func(m *msg.ServerBattlefieldStatus) bool { return m.Stage == msg.BattleStageFighting })
	}
}

func (g groupScene) warsong() {
	anna := g.anna
	g.enterBattle()
	g.shortcut(anna, "hurry", "begin")
	g.shortcut(anna, "stand", "horde")
	flag := g.nearest(anna, update.GameObject, func(o *bot.Object) bool { return o.Position.X < 1000 })
	g.check(anna.Send(&msg.ClientGameObjectUse{GUID: flag}))
	g.told(g.grok, "Anna took the Horde flag")
	g.shortcut(anna, "stand", "alliance")
	board := expect[*msg.ServerPvpLogData](g.realm, g.grok)
	g.equal([]any{board.Winner, len(board.Scores)}, []any{msg.BattleWinnerAlliance, 2})

	anna.Forget()
	g.check(anna.Send(&msg.ClientLeaveBattlefield{Map: gulchMap}))
	awaitMatch(g, anna, func(m *msg.ServerGroupList) bool {
		return slices.ContainsFunc(m.Members, func(other msg.PartyMember) bool { return other.Name == "Bert" })
	})
}
