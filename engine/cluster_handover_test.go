package engine_test

import (
	"os"
	"strings"
	"testing"

	"realmsmith/engine"
	"realmsmith/engine/internal/store/pgtest"
	"realmsmith/netcore/msg"
	"realmsmith/tools/bot"
)

// Neither the ship nor the flight leaves map 0, and both take far longer than a test.
const (
	routesData = `flight_node.201 = { name = "Here", position = [-8000, 7000, 0], alliance_mount = "starter:boar" }
flight_node.202 = { name = "There", position = [12000, 7000, 0], alliance_mount = "starter:boar" }
flight_path.9001 = { from = 201, to = 202, points = [{ position = [-8000, 7000, 0] }, { position = [-7900, 7000, 0] }, { position = [12000, 7000, 0] }] }
flight_path.9002.points = [{ position = [0, 7900, 0] }, { position = [0, 8000, 0] }, { position = [0, 8100, 0] }, { position = [0, 8200, 0] }]
game_object.ferry = { name = "Ferry", type = "ship", route = 9002, speed = 20, acceleration = 1000, period = 3600000 }`
	routesScript = `import { command, content } from "realmsmith";
import { sendFlying } from "core/travel/flights.js";
const ferry = (world) => world.entities().find(({ entry }) => entry === content.id("gameObject", "routes:ferry"));
command("board", { run: ({ player }) => player.board(ferry(player.world), { x: 1, y: 2, z: 3, orientation: 0 }) });
command("takeoff", {
  run({ player }) {
    player.teleport({ x: -8000, y: 7000, z: 0 });
    sendFlying(player, 9001);
  },
});
command("how", { run: ({ player }) => player.notify("goes " + (player.riding() ? "by ship" : player.isMoving ? "by air" : "on foot")) });`
)

// drain moves a node's maps away, and leaves it running.
func (r *realm) drain() {
	r.check(engine.Stop(r.t.Context(), r.options.Data, engine.StopOptions{In: 10 * patience}, &r.output))
	r.contains(r.output.String(), "This node of the realm shuts down in 10 minutes.")
}

func (r *realm) goes(b *bot.Bot, how string) {
	r.t.Helper()
	r.check(b.Say(".how"))
	answer, err := bot.Expect(b, patience, func(m *msg.ServerMessageChat) bool { return strings.HasPrefix(m.Text, "goes ") })
	r.check(err)
	r.equal(answer.Text, "goes "+how)
}

func TestPassengersTravelOnWhenTheirMapMoves(t *testing.T) {
	skipIfShort(t)
	c := newCluster(t, "Anna", "Bert", "Cleo")
	c.writePack("routes", routesScript)
	c.write("packs/routes/data/routes.toml", routesData)
	c.start()
	anna, bert, cleo := c.play("Anna"), c.play("Bert"), c.play("Cleo")
	saved := func(name, text string, holds bool) {
		t.Helper()
		c.eventually(name+" to be saved", func() bool {
			return strings.Contains(string(queryOne[[]byte](c, "SELECT scripts FROM characters WHERE name = $1", name)), text) == holds
		})
	}
	allGoOn := func() {
		t.Helper()
		for b, how := range map[*bot.Bot]string{anna: "by ship", bert: "by air", cleo: "on foot"} {
			c.landed(b, 0)
			c.goes(b, how)
		}
	}
	c.check(anna.Say(".board"))
	c.check(bert.Say(".takeoff"))
	c.goes(anna, "by ship")
	c.goes(bert, "by air")
	c.east.drain()
	allGoOn()

	// Cleo steps off again, and then the only world node loses its place, with no last save.
	c.east.stop()
	c.check(cleo.Say(".board"))
	saved("Cleo", `"seat":{`, true)
	c.check(cleo.Say(".go 0 0 0"))
	saved("Cleo", `"seat":{`, false)
	saved("Anna", `"seat":{`, true)
	pgtest.Exec(t, c.database, "DELETE FROM nodes WHERE report::jsonb->>'Name' = 'west'")
	allGoOn()
}

func TestABattleStartsOverWhenItsMapMoves(t *testing.T) {
	skipIfShort(t)
	c := newCluster(t, "Anna", "Grok")
	c.check(os.CopyFS(c.path("packs/warsong"), os.DirFS("../scripts/examples/warsong")))
	c.start()
	g := groupScene{realm: c.realm, anna: c.play("Anna"), grok: c.connect("Grok")}
	orc, err := g.grok.CreateCharacter("Grok", msg.RaceOrc, msg.ClassWarrior)
	c.check(err)
	_, err = g.grok.Enter(orc)
	c.check(err)
	fighters := []*bot.Bot{g.anna, g.grok}
	for _, b := range fighters {
		c.check(b.Say(".level 10"))
		c.earn(b, 1)
	}
	g.signUp(g.grok)
	g.enterBattle()

	g.anna.Forget()
	g.grok.Forget()
	c.west.drain()
	for _, b := range fighters {
		c.landed(b, gulchMap)
		c.equal(expect[*msg.ServerBattlefieldStatus](c.realm, b).Stage, msg.BattleStageFighting)
	}
}
