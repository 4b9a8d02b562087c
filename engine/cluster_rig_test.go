package engine_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"realmsmith/engine/internal/store/pgtest"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
	"realmsmith/tools/bot"
)

const natsPassword = "s3cret/word"

// broker is a nats-server on loopback that wants TLS.
type broker struct {
	*realm
	// guard are the flags that say whom it lets in.
	guard   []string
	process *exec.Cmd
	port    string
}

func newBroker(t testing.TB, guard ...string) *broker {
	if _, err := exec.LookPath("nats-server"); err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("this test needs nats-server on the PATH")
	}
	b := &broker{realm: newRealm(t), guard: guard, port: "-1"}
	b.certify(time.Now())
	b.launch()
	t.Cleanup(b.kill)
	return b
}

func (b *broker) launch() {
	b.process = exec.Command("nats-server", slices.Concat(b.guard, []string{
		"--addr", "127.0.0.1", "--port", b.port, "--ports_file_dir", ".", "--tls", "--tlscert", "chain.pem", "--tlskey", "key.pem",
	})...)
	b.process.Dir = b.options.Data
	b.check(b.process.Start())
	var ports struct{ NATS []string }
	b.eventually("NATS to listen", func() bool {
		written, _ := os.ReadFile(b.path(fmt.Sprintf("nats-server_%d.ports", b.process.Process.Pid)))
		return json.Unmarshal(written, &ports) == nil
	})
	b.port = ports.NATS[0][strings.LastIndex(ports.NATS[0], ":")+1:]
}

func (b *broker) kill() {
	_ = b.process.Process.Kill()
	_ = b.process.Wait()
}

func (r *realm) eventually(what string, holds func() bool) {
	r.t.Helper()
	for end := time.Now().Add(patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			r.t.Fatal("gave up waiting for", what)
		}
	}
}

// cluster is a database and a broker, and data folders for the nodes that share them.
type cluster struct {
	// The realm is the login server and a gateway.
	*realm
	database string
	nats     *broker
	// hub, east and west are the realm, map 0 and the rest.
	hub, east, west *realm
}

// newCluster has a game master's account for each name. Starting it for the first time starts all four nodes.
func newCluster(t testing.TB, accounts ...string) *cluster {
	c := &cluster{database: pgtest.NewDatabase(t), nats: newBroker(t, "--user", "realm", "--pass", natsPassword)}
	c.realm = c.node("front", "login", "gateway")
	c.hub, c.east, c.west = c.node("hub", "realm"), c.node("east", "world"), c.node("west", "world")
	c.east.configure("maps = [0]")
	for _, name := range accounts {
		c.check(c.accounts.Create(name, strings.NewReader(password), true))
	}
	c.started = func() {
		c.started = nil
		for _, other := range []*realm{c.hub, c.east, c.west} {
			other.start()
		}
	}
	return c
}

func (c *cluster) node(name string, roles ...string) *realm {
	r := newRealm(c.nats.t)
	r.options.Roles, r.options.Log = roles, labelled{name, r.options.Log}
	r.standing = fmt.Sprintf("node_name = %q\ndatabase_url = %q\nnats_url = 'tls://realm:%s@127.0.0.1:%s'\nnats_ca = %q\n",
		name, c.database, url.QueryEscape(natsPassword), c.nats.port, c.nats.path("chain.pem"))
	r.configure("")
	return r
}

// change replaces a part of the settings that a node's configure keeps.
func (r *realm) change(from, to string) {
	r.standing = strings.Replace(r.standing, from, to, 1)
	written, err := os.ReadFile(r.path("realmsmith.toml"))
	r.check(err)
	r.write("realmsmith.toml", strings.Replace(string(written), from, to, 1))
}

type labelled struct {
	name string
	to   io.Writer
}

func (l labelled) Write(line []byte) (int, error) {
	_, err := fmt.Fprintf(l.to, "%s: %s", l.name, line)
	return len(line), err
}

type shownNode struct {
	Name, State string
	Maps        []int
	RunsRealm   bool
}

func (api *apiClient) nodes() (nodes []shownNode) {
	api.do("GET /api/nodes", nil, &nodes)
	return nodes
}

// runs waits until the console shows a map on a node.
func (api *apiClient) runs(name string, mapID int) {
	api.r.t.Helper()
	api.r.eventually(fmt.Sprint(name, " to run map ", mapID), func() bool {
		return slices.ContainsFunc(api.nodes(), func(n shownNode) bool { return n.Name == name && slices.Contains(n.Maps, mapID) })
	})
}

// landed waits for a loading screen to come and go.
func (r *realm) landed(b *bot.Bot, mapID uint32) {
	r.t.Helper()
	r.equal(expect[*msg.ServerNewWorld](r, b).Map, mapID)
	r.check(b.Until(patience, func() bool { return b.Self() != nil }))
}

func (r *realm) goWest(b *bot.Bot) {
	r.t.Helper()
	r.check(b.Say(".go 100 -200 30 1"))
	r.landed(b, 1)
}

func moneyOf(b *bot.Bot) uint32 { return b.Self().Fields.Get(update.PlayerMoney) }

func (r *realm) earn(b *bot.Bot, copper uint32) (total uint32) {
	r.t.Helper()
	total = moneyOf(b) + copper
	r.check(b.Say(fmt.Sprint(".money ", copper)))
	r.check(b.Until(patience, func() bool { return moneyOf(b) == total }))
	return total
}

// whispers tries until the realm knows of both.
func (r *realm) whispers(from, to *bot.Bot, name string) {
	r.t.Helper()
	text := fmt.Sprint("psst ", time.Now().UnixNano())
	r.eventually("a whisper to reach "+name, func() bool {
		r.check(from.Send(&msg.ClientMessageChat{Type: msg.ChatTypeWhisper, Language: msg.LanguageCommon, Recipient: name, Text: text}))
		_, err := bot.Expect(to, time.Second, func(m *msg.ServerMessageChat) bool { return m.Text == text })
		return err == nil
	})
}

func (r *realm) packsIn() (names []string) {
	folders, _ := filepath.Glob(r.path("packs/*"))
	for _, folder := range folders {
		names = append(names, filepath.Base(folder))
	}
	return names
}

func queryOne[T any](c *cluster, sql string, args ...any) T {
	return pgtest.Value[T](c.t, c.database, sql, args...)
}
