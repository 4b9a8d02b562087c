package engine_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"realmsmith/engine"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
	"realmsmith/tools/bot"
)

// landmark is a kind of creature or game object, and roughly where a player would look for it.
type landmark struct {
	kind  update.Kind
	entry uint32
	near  msg.Vector
}

func creatureAt(entry uint32, x, y, z float32) landmark {
	return landmark{update.Unit, entry, msg.Vector{X: x, Y: y, Z: z}}
}

type errand struct {
	quest        uint32
	giver, ender landmark
	// quarry is killed or opened until the quest is complete.
	quarry landmark
	// level is reached first, by hunting easier prey.
	level uint32
	// weapon is the reward to choose and wield.
	weapon uint32
}

var workers = creatureAt(257, -8785, -235, 84)

// trophies are what the quests want of corpses: wolf meat, bandanas and a head.
var trophies = []uint32{750, 752, 182}

func northshireErrands() []errand {
	var (
		willem, mcBride = creatureAt(823, -8934, -137, 83), creatureAt(197, -8903, -163, 82)
		eagan, milly    = creatureAt(196, -8869, -163, 81), creatureAt(9296, -8850, -224, 82)
		neals, dughan   = creatureAt(952, -8902, -182, 113), creatureAt(240, -9466, 74, 57)
		vermin          = creatureAt(6, -8778, -176, 84)
		wolves, thugs   = creatureAt(299, -8880, -98, 85), creatureAt(38, -8940, -360, 73)
		laborers        = creatureAt(80, -8660, -125, 89)
		padfoot         = creatureAt(103, -9056, -440, 73)
		harvest         = landmark{update.GameObject, 161557, msg.Vector{X: -9072, Y: -336, Z: 73}}
	)
	return []errand{
		{quest: 783, giver: willem, ender: mcBride},
		{quest: 5261, giver: willem, ender: eagan},
		{quest: 33, giver: eagan, ender: eagan, quarry: wolves},
		{quest: 7, giver: mcBride, ender: mcBride, quarry: vermin},
		{quest: 15, giver: mcBride, ender: mcBride, quarry: workers},
		{quest: 18, giver: willem, ender: willem, quarry: thugs, level: 4, weapon: 1161},
		{quest: 21, giver: mcBride, ender: mcBride, quarry: laborers, level: 6},
		{quest: 6, giver: willem, ender: willem, quarry: padfoot},
		{quest: 3903, giver: willem, ender: milly},
		{quest: 3904, giver: milly, ender: milly, quarry: harvest, level: 7},
		{quest: 3905, giver: milly, ender: neals},
		{quest: 54, giver: mcBride, ender: dughan},
	}
}

// An hour and a half of play takes seconds, because the server and the bot share a clock that skips whenever both wait.
func TestBotPlaysThroughNorthshire(t *testing.T) {
	if testing.Short() {
		t.Skip("plays for about an hour and a half of game time")
	}
	r := newRealm(t)
	r.configure("view_distance = 50\ntick_ms = 250")
	r.importWorld()
	r.check(r.accounts.Create("Anna", strings.NewReader(password), false))
	synctest.Test(t, func(t *testing.T) {
		r := &realm{t: t, options: r.options}
		r.options.Log = &r.log
		login, world := engine.ServeOverPipes(t, r.options)
		ticket, err := bot.LogInOver(login(), "Anna", password)
		r.check(err)
		b, err := bot.ConnectOver(world(), ticket)
		r.check(err)
		defer b.Close()
		guid, err := b.CreateCharacter("Anna", msg.RaceHuman, msg.ClassWarrior)
		r.check(err)
		_, err = b.Enter(guid)
		r.check(err)

		anna := &adventurer{realm: r, Bot: b, began: time.Now()}
		r.equal(anna.field(update.UnitLevel), uint32(1))
		for _, e := range northshireErrands() {
			anna.run(e)
			t.Logf("quest %d done after %v, at level %d, with %d deaths",
				e.quest, time.Since(anna.began).Round(time.Second), anna.field(update.UnitLevel), anna.deaths)
		}
		r.equal(anna.field(update.UnitLevel) >= 5, true)
		r.equal(b.Problems(), []string(nil))
		r.lacks(r.log.String(), "level=ERROR")
	})
}

const (
	glance       = 500 * time.Millisecond
	longestPlay  = 4 * time.Hour
	armsLength   = 3
	reclaimRange = 35
	mostDeaths   = 15
	searchRadius = 75
	stretch      = 7
	heroicStrike = 78
	strikeRage   = 150
	openKneeling = 6478
	lootable     = 1
	// questComplete is in the second word of a slot of the log.
	questComplete = 1 << 24
)

// adventurer plays a warrior by what a client is told.
type adventurer struct {
	*realm
	*bot.Bot
	began  time.Time
	deaths int
}

func (a *adventurer) field(slot uint16) uint32 { return a.Self().Fields.Get(slot) }

func (a *adventurer) pause() {
	time.Sleep(glance)
	if time.Since(a.began) > longestPlay {
		a.t.Fatalf("stuck at %v after %d deaths", a.Self().Position, a.deaths)
	}
}

func (a *adventurer) run(e errand) {
	a.hunt(workers, func() bool { return a.field(update.UnitLevel) >= e.level })
	giver := a.meet(e.giver)
	status := ask[*msg.ServerQuestGiverStatus](a.realm, a.Bot, &msg.ClientQuestGiverStatusQuery{Giver: giver})
	a.equal(status.Status != msg.QuestGiverStatusNone, true)
	ask[*msg.ServerQuestGiverQuestDetails](a.realm, a.Bot, &msg.ClientQuestGiverQueryQuest{Giver: giver, Quest: e.quest})
	a.check(a.Send(&msg.ClientQuestGiverAcceptQuest{Giver: giver, Quest: e.quest}))
	a.check(a.Until(patience, func() bool { return a.field(update.PlayerQuestLog) == e.quest }))
	a.hunt(e.quarry, func() bool { return a.field(update.PlayerQuestLog+1)&questComplete != 0 })
	ender := a.meet(e.ender)
	offer := ask[*msg.ServerQuestGiverOfferReward](a.realm, a.Bot, &msg.ClientQuestGiverRequestReward{Giver: ender, Quest: e.quest})
	choice := max(0, slices.IndexFunc(offer.Choices, func(c msg.QuestItem) bool { return c.Item == e.weapon }))
	reward := ask[*msg.ServerQuestGiverQuestComplete](a.realm, a.Bot, &msg.ClientQuestGiverChooseReward{Giver: ender, Quest: e.quest, Choice: uint32(choice)})
	a.equal([]any{reward.Quest, reward.Experience > 0}, []any{e.quest, true})
	a.check(a.Until(patience, func() bool { return a.field(update.PlayerQuestLog) == 0 }))
	for _, item := range a.Objects(update.Item) {
		const mainHand = 15
		if item.Fields.Get(update.ObjectEntry) == e.weapon {
			a.check(a.Send(&msg.ClientAutoEquipItemSlot{Item: item.GUID, ToSlot: mainHand}))
		}
	}
}

func isAlive(o *bot.Object) bool {
	return o != nil && (o.Kind == update.GameObject || o.Fields.Get(update.UnitHealth) > 0)
}

// nearest returns the nearest living thing in view that fits, or nil.
func (a *adventurer) nearest(kind update.Kind, fits func(*bot.Object) bool) *bot.Object {
	all := a.Objects(kind)
	if i := slices.IndexFunc(all, func(o *bot.Object) bool { return isAlive(o) && fits(o) }); i >= 0 {
		return all[i]
	}
	return nil
}

// stepTowards walks a short way, and reports whether the goal is at hand.
func (a *adventurer) stepTowards(goal msg.Vector) bool {
	here := a.Self().Position
	left := bot.Distance(here, goal)
	if left <= armsLength {
		return true
	}
	share := min(stretch, left-armsLength+1) / left
	next := msg.Vector{X: here.X + (goal.X-here.X)*share, Y: here.Y + (goal.Y-here.Y)*share, Z: here.Z + (goal.Z-here.Z)*share}
	if a.WalkTo(skirtImp(here, next, goal), 0) != nil {
		a.pause() // rooted, or dead
	}
	return false
}

// skirtImp turns a step aside from a stray demon of level 46, which the data has beside the abbey.
func skirtImp(here, next, goal msg.Vector) msg.Vector {
	const berth = 60
	imp := msg.Vector{X: -8930, Y: -204, Z: 81}
	gap := bot.Distance(here, imp)
	if bot.Distance(next, imp) >= min(berth, gap, bot.Distance(goal, imp)-armsLength) {
		return next
	}
	x, y := (imp.Y-here.Y)*stretch/gap, (here.X-imp.X)*stretch/gap
	if x*(goal.X-here.X)+y*(goal.Y-here.Y) < 0 {
		x, y = -x, -y
	}
	return msg.Vector{X: here.X + x, Y: here.Y + y, Z: next.Z}
}

// approach takes a step towards the nearest of a kind, and returns it once it is at hand.
func (a *adventurer) approach(mark landmark) *bot.Object {
	found := a.nearest(mark.kind, func(o *bot.Object) bool {
		return o.Fields.Get(update.ObjectEntry) == mark.entry && bot.Distance(o.Position, mark.near) < searchRadius
	})
	if found != nil && a.stepTowards(found.Position) {
		return found
	}
	if found == nil && a.stepTowards(mark.near) {
		a.pause()
	}
	return nil
}

// meet walks to somebody, and fights whatever attacks on the way.
func (a *adventurer) meet(npc landmark) uint64 {
	for {
		a.defend()
		if found := a.approach(npc); found != nil {
			return found.GUID
		}
	}
}

// hunt kills or opens quarry until the work is done. Some quarry attacks before it is reached.
func (a *adventurer) hunt(quarry landmark, isDone func() bool) {
	for a.defend(); !isDone(); a.defend() {
		if found := a.approach(quarry); found != nil {
			a.overcome(found)
			a.pause()
			a.rest()
		}
	}
}

func (a *adventurer) overcome(found *bot.Object) {
	if found.Kind == update.Unit {
		a.fight(found.GUID)
		return
	}
	targets := msg.SpellTargets{Flags: msg.TargetFlagsGameObject, GameObject: found.GUID}
	// An attack can interrupt it, and the quest's counter says whether to try again.
	_, _ = a.LootBy(&msg.ClientCastSpell{Spell: openKneeling, Targets: targets}, found.GUID)
}

func (a *adventurer) defend() {
	for {
		a.recover()
		attacker := a.attacker()
		if attacker == nil {
			return
		}
		a.await(attacker.GUID)
		a.fight(attacker.GUID)
		a.rest()
	}
}

// await lets an attacker come, since to meet it would wake its friends.
func (a *adventurer) await(guid uint64) {
	const mostGlances = 12
	for range mostGlances {
		if foe := a.Object(guid); isAlive(foe) && bot.Distance(foe.Position, a.Self().Position) > stretch {
			a.pause()
		}
	}
}

func (a *adventurer) fight(guid uint64) {
	a.check(a.Send(&msg.ClientSetSelection{Target: guid}, &msg.ClientAttackSwing{Target: guid}))
	for foe := a.Object(guid); isAlive(foe) && isAlive(a.Self()); foe = a.Object(guid) {
		if !a.stepTowards(foe.Position) {
			continue
		}
		a.check(a.Face(foe.Position))
		if a.field(update.UnitPower+1) >= strikeRage {
			a.check(a.Send(&msg.ClientCastSpell{Spell: heroicStrike, Targets: msg.SpellTargets{Flags: msg.TargetFlagsUnit, Unit: guid}}))
		}
		a.pause()
	}
	if corpse := a.Object(guid); corpse != nil && isAlive(a.Self()) && corpse.Fields.Get(update.UnitDynamicFlags)&lootable != 0 {
		a.takeTrophies(guid)
	}
}

// takeTrophies leaves the rest of a corpse's loot, which would soon fill the backpack.
func (a *adventurer) takeTrophies(corpse uint64) {
	for _, drop := range ask[*msg.ServerLootResponse](a.realm, a.Bot, &msg.ClientLoot{Source: corpse}).Items {
		if slices.Contains(trophies, drop.Item) {
			a.check(a.Send(&msg.ClientAutoStoreLootItem{Slot: drop.Slot}))
		}
	}
	// This has no answer if the character was struck down meanwhile.
	a.check(a.Send(&msg.ClientLootRelease{Source: corpse}))
	a.pause()
}

func (a *adventurer) attacker() *bot.Object {
	self := uint32(a.Self().GUID)
	return a.nearest(update.Unit, func(o *bot.Object) bool { return o.Fields.Get(update.UnitTarget) == self })
}

// rest waits for most of the character's health, unless something attacks.
func (a *adventurer) rest() {
	for isAlive(a.Self()) && a.field(update.UnitHealth)*10 < a.field(update.UnitMaxHealth)*9 && a.attacker() == nil {
		a.pause()
	}
}

// recover takes a dead character's ghost back, and returns to life as far from the corpse as it may.
func (a *adventurer) recover() {
	if isAlive(a.Self()) {
		return
	}
	a.deaths++
	fell := a.Self().Position
	if a.t.Logf("died at %v", fell); a.deaths > mostDeaths {
		a.t.FailNow()
	}
	ask[*msg.ServerMoveTeleportAck](a.realm, a.Bot, new(msg.ClientRepopRequest))
	a.check(a.WalkTo(fell, reclaimRange))
	for a.field(update.UnitHealth) <= 1 {
		for _, corpse := range a.Objects(update.Corpse) {
			a.check(a.Send(&msg.ClientReclaimCorpse{Corpse: corpse.GUID}))
		}
		a.pause()
	}
	a.rest()
}
