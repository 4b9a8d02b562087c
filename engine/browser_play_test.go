package engine_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"realmsmith/engine/internal/web/browsertest"
	"realmsmith/internal/sharedtest"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
	"realmsmith/tools/bot"
)

const (
	markupName = `<img src=x onerror=alert(1)>Rat`
	markupLine = `<b id="injected">hello</b> &amp;`
)

// yardData puts a short quest and a trainer beside the starter world's first spot.
var yardData = fmt.Sprintf(`
[creature.tutor]
name = "Tutor Wren"
title = "Teacher"
displays = [1859]
faction = 35
npc_flags = ["gossip", "quest_giver", "trainer"]
gossip_text = "starter:reeve"
trainer.spells = [{ spell = 2050, cost = 10 }, { spell = 589, cost = 10, required_level = 9 }]

[creature.rat]
name = %q
displays = [447]
faction = 7
type = "beast"
health = 5
money = [7, 7]
loot = "rat"

[loot.rat]
entries = ["starter:chipped_tusk"]

[quest.rat]
title = "One Rat"
givers = "tutor"
enders = "tutor"
details = "There is a rat in the yard, $N."
summary = "Kill it, and bring a tusk."
reward_text = "Well done."
targets = [{ creature = "rat" }]
collect = ["starter:chipped_tusk"]
experience = 400
money = 50
choices = ["starter:satchel", "starter:cudgel"]

[area_trigger.9000]
position = [-9391, -723, 67]
radius = 15
inn = true

[spawn]
tutor = { creature = "tutor", position = [-9355, -704, 67] }
rat = { creature = "rat", position = [-9350, -698, 67], respawn = 3600000 }
`, markupName)

const yardScript = `import { command } from "realmsmith";
command("perish", { access: "player", run: ({ player }) => player.kill() });`

func TestPlayInChromium(t *testing.T) {
	browsertest.Require(t)
	r := newRealm(t, "Bert")
	// They are no game masters, whom the queue and the checks of movement would leave alone.
	for _, name := range []string{"Anna", "Cora"} {
		r.check(r.accounts.Create(name, strings.NewReader(password), false))
	}
	r.configure("max_players = 1")
	r.writePack("yard", yardScript)
	r.write("packs/yard/data/yard.toml", yardData)
	p := r.start().openPlay(fewFrames)
	for _, step := range []func(browserPlayer){arrive, doTheQuest, trainAndTrade, meetAnotherPlayer, dieAndReturn, leaveAndLoseTheServer} {
		step(p)
	}
}

func arrive(p browserPlayer) {
	p.Type("#login [name=account]", "Anna")
	p.pose("login")
	p.Type("#login [name=password]", "not it\r")
	p.Sees("#login-problem", "password is wrong")
	cora := p.connect("Cora")
	p.Type("#login [name=password]", password+"\r")
	p.Sees("#login-problem", "number 1 in the queue")
	cora.Close()
	p.Sees("#characters", "Create a character")
	p.pose("creation")
	p.createMage("Anna")
	p.pose("characters")
	p.enter()
	p.Sees("#place", "The Greenwood")
}

func doTheQuest(p browserPlayer) {
	p.Until(drawn("Tutor Wren") + "?.entity.questMark")
	p.clickOn("Tutor Wren")
	p.Sees("#dialog", "pulls their weight, Anna")
	p.pose("gossip")
	p.Click("#dialog button", "One Rat")
	p.Sees("#dialog", "There is a rat in the yard, Anna.")
	p.pose("quest")
	p.Click("#dialog button", "Accept")
	p.Sees("#tracker", markupName+"0/1")

	p.clickOn(markupName)
	p.Sees("#target", markupName)
	p.castUntilDead("2")
	p.Sees("#tracker", markupName+"1/1")
	p.Until("world.target.isLootable")
	p.Press("f")
	p.Sees("#dialog", "Chipped Tusk")
	p.pose("loot")
	p.Click("#dialog button", "Take all")
	p.Sees("#chat-log", "You loot 7 copper")
	p.Sees("#tracker", "Ready to hand in")
	p.equal(browsertest.Eval[int](p.Page, "document.images.length"), 0)
	p.Press("l")
	p.Sees("#book", "Kill it, and bring a tusk.")
	p.pose("log")
	p.Press("l")

	p.clickOn("Tutor Wren")
	p.Click("#dialog button", "One Rat")
	p.Click("#dialog button", "Continue")
	p.Click("#dialog button", "Oak Cudgel")
	p.pose("reward")
	p.Click("#dialog button", "Complete quest")
	p.Sees("#chat-log", "You have completed One Rat")
	p.Sees("#self .level", "2")
	p.Lacks("#tracker", "One Rat")
}

func trainAndTrade(p browserPlayer) {
	p.clickOn("Tutor Wren")
	p.Click("#dialog button", "Teach me")
	p.Sees("#dialog [aria-disabled]", "Level 9")
	p.pose("trainer")
	p.Click("#dialog .row:not([aria-disabled])", "10")
	p.Sees("#chat-log", "You have learned")
	p.Until(`document.querySelectorAll("#actions .icon").length === 6`)

	p.clickOn("Tansy Oakhollow")
	p.Sees("#bags .money", "47")
	p.Click(slot("#bags", "Oak Cudgel"), "")
	p.Sees("#bags .money", "55")
	p.Click("#dialog button", "Ash Staff")
	p.Sees("#bags .money", "15")
	p.pose("vendor")
	p.Click("#dialog .close", "")

	p.Press("c")
	p.Click(slot("#book", "Walking Boots"), "")
	p.Click(slot("#bags", "Walking Boots"), "")
	p.Sees(slot("#book", "Walking Boots"), "")
	p.pose("character")
	p.Press("bp")
	p.Click("#book button", "Rime Coat")
	p.Sees(slot("#self", "Rime Coat"), "30m")
	p.pose("spells")
	p.Press("h")
	p.Sees("#book", "Zoom")
	p.pose("help")
	p.Press("h")
}

func meetAnotherPlayer(p browserPlayer) {
	bert := p.play("Bert")
	p.Until(drawn("Bert"))
	goal := msg.Vector{X: -9351, Y: -694, Z: 67}
	p.check(bert.WalkTo(goal, 0))
	p.Until(fmt.Sprintf("(({ entity }) => Math.hypot(entity.x - %v, entity.y - %v) < 0.1)(%s)", goal.X, goal.Y, drawn("Bert")))

	p.hold("a", fmt.Sprint("world.self.y > ", p.position().Y+2))
	p.clickGround(-9357, -697)
	p.agreesOnPosition(bert)

	p.check(bert.Say(markupLine))
	p.Sees("#chat-log", "Bert says: "+markupLine)
	p.Lacks("#injected", "")
	p.say("/w Bert well met")
	p.told(bert, "well met")
	p.say("/wave")
	p.Sees("#chat-log", "Anna: *wave*")
	p.pose("chat")
}

// agreesOnPosition waits until a bot sees the character where the page has it.
func (p browserPlayer) agreesOnPosition(witness *bot.Bot) {
	p.t.Helper()
	guid, here := browsertest.Eval[uint64](p.Page, "Number(world.self.guid)"), p.position()
	p.check(witness.Until(patience, func() bool {
		seen := witness.Object(guid)
		return seen != nil && bot.Distance(seen.Position, here) < 0.1
	}))
}

func dieAndReturn(p browserPlayer) {
	p.Click("#menu button", "Log out")
	p.Click("#prompt button", "Stay")
	p.Lacks("#prompt", "logging out")

	p.say(".perish")
	p.Sees("#prompt", "You have died")
	p.pose("dead")
	p.Click("#prompt button", "Release spirit")
	p.Sees("#prompt", "Your body lies")
	p.clickOn("The Pale Watcher")
	p.Click("#dialog .row", "")
	p.Sees("#dialog", "Return to life here?")
	p.pose("ghost")
	p.Click("#dialog button", "Yes")
	p.Lacks("#prompt", "ghost")
	p.Lacks("#self", "Ghost")
}

func leaveAndLoseTheServer(p browserPlayer) {
	// The churchyard counts as an inn, where logging out takes no time.
	p.Until(fmt.Sprintf("world.self.get(%d) & %d", update.PlayerFlags, msg.PlayerFlagsResting))
	p.Click("#menu button", "Log out")
	p.Sees("#characters li", "Level 2 Human Mage")
	p.enter()
	p.Until(`document.querySelectorAll("#actions .icon").length === 6`)
	p.stop()
	p.Sees("#lost", "The connection was lost")
	p.pose("lost")
	p.lacks(p.log.String(), "put back")
	p.lacks(p.log.String(), "level=ERROR")
}

func TestPlayAnImportInChromium(t *testing.T) {
	browsertest.Require(t)
	r := newRealm(t, "Anna")
	r.importWorld()
	r.check(os.CopyFS(r.path("terrain"), os.DirFS(filepath.Join(sharedtest.Dir(t), "data", "terrain"))))
	p := r.start().openPlay(fewFrames)
	p.logIn("Anna")
	p.createMage("Anna")
	p.enter()
	p.Sees(slot("#actions", "Fireball"), "")
	p.Sees("#place", "Northshire")

	p.Until(drawn("Deputy Willem") + "?.entity.questMark")
	p.clickOn("Deputy Willem")
	p.Click("#dialog button", "Accept")
	p.Sees("#tracker", "A Threat Within")
	p.pose("import")

	// He stands inside the abbey, so the way to him is through its door.
	p.teleport(-8920, -150, 81.5)
	p.clickOn("Marshal McBride")
	p.Click("#dialog button", "A Threat Within")
	p.pose("import-inside")
	p.Click("#dialog button", "Complete quest")
	p.Sees("#chat-log", "You have completed A Threat Within")

	// A wall stands a few yards north of him, and the keys do not lead through it.
	p.teleport(-8901, -162, 82)
	p.hold("w", "world.self.x > -8900 && (window.pushingSince ??= Date.now()) < Date.now() - 1000")
	p.equal(p.position().X < -8899, true)
	p.lacks(r.log.String(), "level=ERROR")
}
