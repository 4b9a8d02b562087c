package engine_test

import (
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	"realmsmith/engine"
	"realmsmith/engine/internal/store/pgtest"
	"realmsmith/netcore/login"
	"realmsmith/netcore/msg"
	"realmsmith/tools/bot"
)

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("starts several nodes")
	}
	t.Parallel()
}

func TestPlayingSociallyAcrossNodes(t *testing.T) {
	skipIfShort(t)
	c := newCluster(t, "Anna")
	playSocially(c.realm, c.east)
}

func TestGroupsAndPvPAcrossNodes(t *testing.T) {
	skipIfShort(t)
	playInGroups(newCluster(t, "Anna", "Bert", "Grok").realm)
}

func (r *realm) refusesToStart(want string) {
	r.t.Helper()
	options := r.options
	options.Ready = func(engine.Addresses) { r.t.Fatal("it started") }
	r.fails(engine.Serve(r.t.Context(), options), want)
}

func TestNodesComeAndGoWhilePeoplePlay(t *testing.T) {
	c := newCluster(t, "Anna", "Bert")
	c.withAdministrator().start()
	api, anna, bert := c.administrator(), c.play("Anna"), c.play("Bert")
	c.goWest(bert)
	api.runs("east", 0)
	api.runs("west", 1)
	c.whispers(anna, bert, "Bert")

	// The console reaches every node.
	c.equal(api.eval("world.players()[0].name", "world", fields{"map": 1}).Value, `"Bert"`)
	c.equal(api.eval("realm.members().length", "world", nil).Value, "2")
	api.answers("GET /api/players", nil, http.StatusOK, `"Bert"`)
	api.answers("GET /api/worlds/0/0", nil, http.StatusOK, `"Anna"`)
	api.answers("GET /api/worlds/0/0/0x1", nil, http.StatusOK, `"maxHealth"`)
	api.until("GET /api/status", `"players":2`)

	// A drain loses nothing, not even what was gained in its last moment, and the map returns to the node that names it.
	money := c.earn(anna, 111)
	c.east.drain()
	c.landed(anna, 0)
	api.runs("west", 0)
	c.equal(moneyOf(anna), money)
	c.east.restart()
	c.landed(anna, 0)
	c.equal(moneyOf(anna), money)
	money = c.earn(anna, 222)
	api.runs("east", 0)

	// With no world node at all, players wait behind the loading screen.
	c.west.stop()
	c.landed(bert, 1)
	c.east.restart()
	c.landed(anna, 0)
	c.landed(bert, 1)
	c.equal(moneyOf(anna), money)

	// A standby takes the realm over, and learns who is online.
	c.node("spare", "realm").start()
	c.hub.stop()
	c.whispers(bert, anna, "Anna")
	c.equal(api.eval("realm.members().length", "world", nil).Value, "2")

	// An account has one session among all gateways, and can be banned from any node.
	side := c.node("side", "gateway").start()
	money = c.earn(anna, 5)
	side.bound.Login = c.bound.Login
	again := side.play("Anna")
	c.disconnected(anna)
	c.equal(moneyOf(again), money)
	c.whispers(bert, again, "Anna")
	api.answers("POST /api/accounts/ban", fields{"name": "Anna"}, http.StatusOK, `"disconnected":true`)
	c.disconnected(again)
	for _, node := range []*realm{c.realm, c.hub, c.east, c.west, side} {
		c.lacks(node.log.String(), "level=ERROR")
	}
}

func TestPacksReachEveryNodeOrNone(t *testing.T) {
	skipIfShort(t)
	c := newCluster(t, "Anna", "Bert")
	c.west.configure("watch = false")
	c.start()
	anna, bert := c.play("Anna"), c.play("Bert")
	c.goWest(bert)
	everywhere := func(version string) {
		t.Helper()
		c.answers(anna, ".version", "is "+version)
		c.answers(bert, ".version", "is "+version)
	}
	release := func(version string) string {
		return c.archiveOf("ogres", version, "", "scripts/main.js", versionCommand(version))
	}
	c.check(c.hub.install(release("1.0.0")))
	everywhere("1.0.0")
	c.east.write("packs/ogres/scripts/main.js", versionCommand("edited"))
	c.eventually("the edit to spread", func() bool { return strings.Count(c.east.log.String(), "msg=reloaded") == 2 })
	everywhere("edited")
	c.equal(c.packsIn(), []string{"ogres"})

	// One node's objection keeps the rest as they were, and its own work is not overwritten.
	c.west.write("packs/ogres/scripts/main.js", versionCommand("unsaid"))
	c.fails(c.hub.install(release("2.0.0")), "the node west cannot take the packs")
	everywhere("edited")
	c.check(engine.Reload(t.Context(), c.west.options.Data, io.Discard))
	everywhere("unsaid")

	// A node that was away catches up. One with other content stays out.
	c.west.stop()
	c.landed(bert, 1)
	c.check(c.hub.install(release("2.0.0")))
	c.west.start()
	c.landed(bert, 1)
	everywhere("2.0.0")
	stray := c.node("stray", "world")
	stray.writePack("trolls", "")
	stray.refusesToStart("differ from those that the node")
	c.check(os.RemoveAll(stray.path("packs")))
	stray.write("content.db", "another")
	stray.refusesToStart("import differs from that of the node")

	c.check(c.remove("ogres"))
	c.equal([]int{len(c.east.packsIn()), len(c.west.packsIn())}, []int{0, 0})
	c.answers(bert, ".version", "no such command")
}

func TestARestoredClusterRunsThePacksOfTheBackup(t *testing.T) {
	skipIfShort(t)
	c := newCluster(t)
	c.hub.writePack("ogres", "")
	c.hub.start()
	c.east.start()
	file, door := c.path("backup.zip"), c.node("door", "login")
	c.check(engine.Backup(c.hub.options.Data, file, &c.output))
	c.lacks(c.output.String(), "Warning")
	c.check(engine.Backup(door.options.Data, door.path("backup.zip"), &c.output))
	c.contains(c.output.String(), "not the packs")
	c.check(c.hub.install(c.archiveOf("trolls", "1.0.0", "", "scripts/main.js", "")))

	c.hub.stop()
	c.fails(engine.Restore(c.hub.options.Data, file, io.Discard), "another Realmsmith process")
	c.east.stop()
	c.check(engine.Restore(c.hub.options.Data, file, io.Discard))
	c.east.refusesToStart("first start the node whose data folder was restored")
	c.hub.start()
	c.equal(c.east.start().packsIn(), []string{"ogres"})
}

func TestPlayGoesOnWhileTheDatabaseIsAway(t *testing.T) {
	skipIfShort(t)
	c := newCluster(t, "Anna", "Bert")
	c.writePack("counter", `import { command } from "realmsmith";
command("count", { run: ({ player, player: { world } }) => player.notify("has " + (world.state.count = (world.state.count ?? 0) + 1)) });`)
	relay := pgtest.NewRelay(t, c.database)
	nodes := []*realm{c.realm, c.hub, c.east, c.west}
	for _, node := range nodes {
		node.change(c.database, relay.URL)
	}
	anna, web := c.start().play("Anna"), c.stranger(nil)
	relay.Cut()
	web.until("GET /healthz", "not accepting")
	_, err := c.logIn("Bert", password)
	c.equal(err, error(login.Refusal{Result: login.Busy}))
	money := c.earn(anna, 77)
	// What only the database knows goes unanswered.
	c.check(anna.Send(&msg.ClientNameQuery{GUID: 99}, &msg.ClientRequestAccountData{}))
	c.answers(anna, ".count", "has 1")
	// Every lease runs out, and yet nobody is expelled.
	c.eventually("the leases to run out", func() bool {
		return queryOne[bool](c, "SELECT max(renewed) < extract(epoch FROM now()) * 1000 - 7000 FROM nodes")
	})
	relay.Mend()
	web.until("GET /healthz", "ok")
	c.eventually("the save", func() bool { return queryOne[uint32](c, "SELECT money FROM characters") == money })
	c.east.drain()
	c.landed(anna, 0)
	c.answers(anna, ".count", "has 2")
	c.goWest(anna)
	c.whispers(c.play("Bert"), anna, "Anna")
	for _, node := range nodes {
		c.lacks(node.log.String(), "anew")
	}
}

func TestOneLoginServerListsSeveralRealms(t *testing.T) {
	skipIfShort(t)
	home, away := newRealm(t, "Anna", "Bert"), newRealm(t)
	database := pgtest.NewDatabase(t)
	away.configure("realm_name = 'Away'\nmax_players = 4\ndatabase_url = '" + database + "'")
	home.configure("realm_name = 'Home'\nother_realms = ['" + database + "']")
	away.check(away.accounts.Create("Bert", strings.NewReader("not Home's"), true))
	away.start()
	home.start()
	listed := func(account string) login.Realm {
		ticket, err := home.logIn(account, password)
		home.check(err)
		home.equal(ticket.Realms[0], login.Realm{Name: "Home", Address: home.bound.World})
		return ticket.Realms[1]
	}
	home.equal(listed("Anna"), login.Realm{Name: "Away", Address: away.bound.World})
	ownLogin := away.bound.Login
	away.bound.Login = home.bound.Login
	away.play("Anna")
	home.eventually("Anna to be counted", func() bool {
		return listed("Anna") == login.Realm{Name: "Away", Address: away.bound.World, Characters: 1, Fullness: 0.25}
	})

	// Home's Bert is not Away's, and a guest has no password there.
	home.equal(listed("Bert").Offline, true)
	ticket, err := home.logIn("Bert", password)
	home.check(err)
	_, err = bot.Connect(t.Context(), away.bound.World, ticket)
	home.fails(err, msg.WorldResultAuthFailed.String())
	_, err = bot.LogIn(t.Context(), ownLogin, "Anna", password)
	home.fails(err, "wrong password")

	twin := newRealm(t)
	twin.configure("database_url = '" + database + "'")
	twin.refusesToStart("is running on this database")
	away.stop()
	home.equal(listed("Anna"), login.Realm{Name: "Away", Address: "127.0.0.1:0", Characters: 1, Offline: true})
}

func TestANodeSaysWhatItLacks(t *testing.T) {
	r := newRealm(t)
	r.options.Roles = []string{"gateway"}
	r.refusesToStart("needs nats_url")
	r.options.Roles = []string{"cook"}
	r.refusesToStart(`--role must be among login, gateway, realm, world, not "cook"`)
	r.options.Roles = nil
	r.configure("nats_url = 'nats://127.0.0.1:1'")
	r.refusesToStart("needs database_url")

	c := newCluster(t)
	c.check(engine.PrintSettings(c.options.Data, "", &c.output))
	c.contains(c.output.String(), "tls://127.0.0.1:")
	c.lacks(c.output.String(), "s3cret")
	c.change("s3cret", "guess")
	c.refusesToStart("Authorization Violation")
	c.hub.change("nats_ca", "#")
	c.hub.refusesToStart("certificate")
}

func TestTheInstancesOfOneMapSpreadOverNodes(t *testing.T) {
	skipIfShort(t)
	c := newCluster(t, "Anna", "Bert")
	c.east.configure("maps = [0, 1]")
	c.west.configure("maps = [1]")
	c.writePack("copies", `import { command } from "realmsmith";
command("copy", { run: ({ player, args }) => player.teleport({ map: 1, x: 100, y: -200, z: 30 }, Number(args[0])) });
command("count", { run: ({ player, player: { world } }) => player.notify(world.instance + " has " + (world.state.count = (world.state.count ?? 0) + 1)) });`)
	c.withAdministrator().start()
	api, anna, bert := c.administrator(), c.play("Anna"), c.play("Bert")
	visit := func(b *bot.Bot) string {
		instance := api.eval(`require("core/instances/copies.js").createCopy(realm, 1, null).id`, "world", nil).Value
		c.check(b.Say(".copy " + instance))
		c.landed(b, 1)
		return instance
	}
	// West is the idler at first, and cannot be for long.
	annas := visit(anna)
	for range 3 {
		visit(bert)
	}
	api.runs("west", 1)
	api.runs("east", 1)
	c.answers(anna, ".count", annas+" has 1")
	c.west.stop()
	c.landed(anna, 1)
	c.answers(anna, ".count", annas+" has 2")
}
