package engine_test

import (
	"encoding/json"
	"net"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"realmsmith/engine"
	"realmsmith/netcore/msg"
)

func TestFirstStart(t *testing.T) {
	r := newRealm(t)
	r.check(os.RemoveAll(r.options.Data))
	r.start()
	response, err := http.Get("http://" + r.bound.HTTP + "/healthz")
	r.check(err)
	response.Body.Close()
	r.equal(response.StatusCode, http.StatusOK)

	shown := regexp.MustCompile(`password: ([A-Z0-9]{16})\n`)
	secret := shown.FindStringSubmatch(r.output.String())[1]
	ticket, err := r.logIn("admin", strings.ToLower(secret))
	r.check(err)
	r.equal(ticket.Realms[0].Address, r.bound.World)
	r.fails(engine.Serve(t.Context(), r.options), "in use by another server")
	r.check(r.accounts.List())
	r.contains(r.output.String(), "ADMIN  admin")

	r.restart()
	r.equal(len(shown.FindAllString(r.output.String(), -1)), 1)
	r.equal(strings.Contains(r.log.String(), secret), false)
}

func TestRealmListNamesThePublicAddress(t *testing.T) {
	r := newRealm(t, "Anna")
	for setting, want := range map[string]string{"realm.test": "realm.test:PORT", "realm.test:99": "realm.test:99"} {
		r.configure("realm_name = 'Zoë'\npublic_address = '" + setting + "'")
		ticket, err := r.start().logIn("Anna", password)
		r.check(err)
		_, port, _ := net.SplitHostPort(r.bound.World)
		r.equal([]string{ticket.Realms[0].Name, ticket.Realms[0].Address}, []string{"Zoë", strings.Replace(want, "PORT", port, 1)})
		r.stop()
	}
}

func TestFailedStartsSayWhyAndLeaveNothingBehind(t *testing.T) {
	r := newRealm(t)
	taken, err := net.Listen("tcp", anyPort)
	r.check(err)
	defer taken.Close()
	serve := func(change func(*engine.ServeOptions)) error {
		options := r.options
		options.Ready = func(engine.Addresses) { t.Fatal("the server started") }
		change(&options)
		return engine.Serve(t.Context(), options)
	}
	unchanged := func(*engine.ServeOptions) {}

	r.fails(serve(func(o *engine.ServeOptions) { o.Config = r.path("other.toml") }), "other.toml: no such file")
	r.fails(serve(func(o *engine.ServeOptions) { o.Listen.World = "8085" }), "--world-addr must be HOST:PORT")
	r.configure("workers_count = 2")
	r.fails(serve(unchanged), `realmsmith.toml:5: unknown key "workers_count"`)
	r.configure("world_address = '" + taken.Addr().String() + "'")
	r.fails(serve(func(o *engine.ServeOptions) { o.Listen.World = "" }), "Choose another address with --world-addr")
	r.writePack("broken", "\nlet = = 1;")
	r.fails(serve(unchanged), "main.js:2")
	r.equal(r.output.String(), "")

	r.check(os.RemoveAll(r.path("packs/broken")))
	r.start() // with the flag winning over the address that is taken
}

func TestPacketLog(t *testing.T) {
	r := newRealm(t, "Anna")
	r.configure("packet_log = 'logs/packets.jsonl'")
	ask[*msg.ServerPong](r, r.start().play("Anna"), &msg.ClientPing{Sequence: 0xabcd})
	r.stop()

	file, err := os.Open(r.path("logs/packets.jsonl"))
	r.check(err)
	defer file.Close()
	bodies := map[string]string{}
	for decoder := json.NewDecoder(file); decoder.More(); {
		var line struct {
			Time                 time.Time
			Session              int
			Direction, Name, Hex string
		}
		r.check(decoder.Decode(&line))
		r.equal([]any{line.Time.IsZero(), line.Session}, []any{false, 1})
		bodies[line.Direction+" "+line.Name] = "0x" + line.Hex
	}
	r.equal(bodies["in CMSG_PING"], "0xcdab000000000000")
	r.equal(bodies["out SMSG_PONG"], "0xcdab0000")
	r.equal(bodies["in CMSG_AUTH_SESSION"], "0x")
	r.equal(len(bodies["out SMSG_LOGIN_VERIFY_WORLD"]), 2+2*20)
}

func TestHavingNoTerrainIsSaidOnce(t *testing.T) {
	r := newRealm(t).start()
	r.equal(strings.Count(r.log.String(), "no terrain"), 1)
}
