package engine_test

import (
	"crypto/md5"
	"errors"
	"fmt"
	"slices"
	"testing"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
	"realmsmith/tools/bot"
)

const visitsScript = `import { command } from "realmsmith";
command("visits", {
  access: "player",
  run({ player }) {
    player.state.visits = (player.state.visits ?? 0) + 1;
    player.notify("Visit " + player.state.visits);
  },
});`

// visit types the command of visitsScript and waits for its answer.
func (r *realm) visit(b *bot.Bot, answer string) {
	r.t.Helper()
	r.check(b.Say(".visits"))
	r.told(b, answer)
}

func TestRulesDecideWhoCanBeCreated(t *testing.T) {
	r := newRealm(t, "Anna").start()
	anna := r.connect("Anna")
	for race, class := range map[msg.Race]msg.Class{msg.RaceHuman: msg.ClassShaman, msg.RaceGoblin: msg.ClassWarrior, 200: 0} {
		_, err := anna.CreateCharacter("Anna", race, class)
		refusal, _ := errors.AsType[bot.Refusal](err)
		r.equal(refusal.Reason, msg.WorldResultCharCreateFailed)
	}
	guid, err := anna.CreateCharacter("aNNA", msg.RaceHuman, msg.ClassWarrior)
	r.check(err)
	listed := r.characters(anna)[0]
	r.equal([]any{listed.Name, listed.Level, listed.FirstLogin}, []any{"Anna", uint8(1), true})
	const mainHand = 15
	r.equal(listed.Equipment[mainHand].Display != 0, true)

	r.check(anna.DeleteCharacter(guid))
	again, err := anna.CreateCharacter("Anna", msg.RaceOrc, msg.ClassShaman)
	r.check(err)
	r.equal(again > guid, true)
}

func TestAllInViewCanBeLookedUp(t *testing.T) {
	r := newRealm(t, "Anna").start()
	anna := r.play("Anna")
	for kind, name := range map[update.Kind]func(entry uint32) string{
		update.Unit: func(entry uint32) string {
			return ask[*msg.ServerCreatureQueryResponse](r, anna, &msg.ClientCreatureQuery{Entry: entry}).Template.Name
		},
		update.GameObject: func(entry uint32) string {
			return ask[*msg.ServerGameObjectQueryResponse](r, anna, &msg.ClientGameObjectQuery{Entry: entry}).Template.Name
		},
		update.Item: func(entry uint32) string {
			name := ask[*msg.ServerItemNameQueryResponse](r, anna, &msg.ClientItemNameQuery{Entry: entry}).Name
			r.equal(ask[*msg.ServerItemQuerySingleResponse](r, anna, &msg.ClientItemQuerySingle{Entry: entry}).Template.Name, name)
			return name
		},
	} {
		r.check(anna.Until(patience, func() bool { return len(anna.Objects(kind)) > 0 }))
		for _, object := range anna.Objects(kind) {
			r.equal(name(object.Fields.Get(update.ObjectEntry)) != "", true)
		}
	}
}

func itemGUIDs(b *bot.Bot) (guids []uint64) {
	for _, item := range b.Objects(update.Item) {
		guids = append(guids, item.GUID)
	}
	slices.Sort(guids)
	return guids
}

func TestEverythingSurvivesARestart(t *testing.T) {
	r := newRealm(t, "Anna")
	r.writePack("guests", visitsScript)
	anna := r.start().play("Anna")
	owned := len(itemGUIDs(anna))
	entry := anna.Objects(update.Item)[0].Fields.Get(update.ObjectEntry)
	r.check(anna.Send(&msg.ClientTutorialFlag{Tutorial: 33}, &msg.ClientUpdateAccountData{Slot: 1, Data: []byte("SET x 1")}))
	for _, line := range []string{".level 7", ".money 1234", fmt.Sprint(".additem ", entry, " 2")} {
		r.check(anna.Say(line))
	}
	goal := anna.Self().Position
	goal.X += 2
	r.check(anna.WalkTo(goal, 0))
	r.visit(anna, "Visit 1")
	r.check(anna.Until(patience, func() bool { return len(itemGUIDs(anna)) > owned }))
	items, place := itemGUIDs(anna), anna.Self().Position

	r.restart()
	r.disconnected(anna)
	anna = r.play("Anna")
	self := anna.Self()
	r.equal([]any{self.Position, self.Fields.Get(update.UnitLevel), self.Fields.Get(update.PlayerMoney)}, []any{place, uint32(7), uint32(1234)})
	r.equal(itemGUIDs(anna), items)
	r.equal(expect[*msg.ServerTutorialFlags](r, anna).Flags, [8]uint32{1: 2})
	r.equal([16]byte(expect[*msg.ServerAccountDataTimes](r, anna).Append(nil)[16:]), md5.Sum([]byte("SET x 1")))
	r.equal(string(ask[*msg.ServerUpdateAccountData](r, anna, &msg.ClientRequestAccountData{Slot: 1}).Data), "SET x 1")
	r.visit(anna, "Visit 2")
}

func TestSecondLoginCarriesOn(t *testing.T) {
	r := newRealm(t, "Anna", "Bert")
	r.writePack("guests", visitsScript)
	bert, anna := r.start().play("Bert"), r.play("Anna")
	for visit := 1; visit <= 3; visit++ {
		r.visit(anna, fmt.Sprint("Visit ", visit))
		earlier := anna
		anna = r.play("Anna")
		r.disconnected(earlier)
	}
	guid := anna.Self().GUID
	r.check(anna.Say("Still me"))
	r.told(bert, "Still me")
	anna.Close()
	r.check(bert.Until(patience, func() bool { return bert.Object(guid) == nil }))
}

func TestChangingMaps(t *testing.T) {
	r := newRealm(t, "Anna", "Bert")
	r.writePack("guests", visitsScript)
	bert, anna := r.start().play("Bert"), r.play("Anna")
	guid, items, goal := anna.Self().GUID, itemGUIDs(anna), msg.Vector{X: 100, Y: -200, Z: 30}
	r.check(bert.Until(patience, func() bool { return bert.Object(guid) != nil }))
	r.visit(anna, "Visit 1")

	r.check(anna.Say(".go 100 -200 30 1"))
	r.equal(expect[*msg.ServerTransferPending](r, anna).Map, uint32(1))
	r.equal(expect[*msg.ServerNewWorld](r, anna).Position, goal)
	r.check(anna.Until(patience, func() bool { return anna.Self() != nil }))
	r.equal([]any{anna.Self().Position, itemGUIDs(anna)}, []any{goal, items})
	r.check(bert.Until(patience, func() bool { return bert.Object(guid) == nil }))
	r.visit(anna, "Visit 2")

	listed := r.characters(r.connect("Anna"))[0]
	r.equal([]any{listed.Map, listed.Position, listed.FirstLogin}, []any{uint32(1), goal, false})
}
