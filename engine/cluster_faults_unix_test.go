//go:build unix

package engine_test

import (
	"math/rand/v2"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"realmsmith/engine/internal/store/pgtest"
	"realmsmith/internal/sharedtest"
	"realmsmith/netcore/msg"
	"realmsmith/tools/bot"
)

// takeOverTime is what is promised, and over twice the lease.
const takeOverTime = 15 * time.Second

// load is the market's two pairs at work, each on its map.
type load struct {
	*market
	acting sync.WaitGroup
	done   [2]atomic.Int64
	enough atomic.Bool
}

func (m *market) startLoad(dice *rand.Rand) *load {
	l := &load{market: m}
	m.killed.Store(false)
	m.open()
	for i := range l.done {
		own := rand.New(rand.NewPCG(dice.Uint64(), 0))
		l.acting.Go(func() {
			for ; !l.enough.Load(); l.done[i].Add(1) {
				m.traders[2*i+own.IntN(2)].act(own)
			}
		})
	}
	l.goesOn(0)
	l.goesOn(1)
	return l
}

func (l *load) goesOn(mapID int) {
	l.t.Helper()
	from := l.done[mapID].Load()
	l.eventually("the traders to do more", func() bool { return l.done[mapID].Load() > from+15 || l.t.Failed() })
}

// TestAClusterOfProcessesOutlivesItsFaults has a witness on each map, whose one connection lasts through everything.
func TestAClusterOfProcessesOutlivesItsFaults(t *testing.T) {
	skipIfShort(t)
	shared, dice := sharedtest.Dir(t), rand.New(rand.NewPCG(*marketSeed, 2))
	c := newCluster(t, "Anna", "Bert", "Cleo", "Dirk", "Edda", "Finn")
	door := c.node("door", "login")
	c.options.Roles, c.started = []string{"gateway"}, nil
	c.west.configure("maps = [1]")
	m := stockMarket(c.withAdministrator())
	c.startProcess()
	door.startProcess()
	c.hub.startProcess()
	east, west := c.east.startProcess(), c.west.startProcess()
	c.bound.Login = door.bound.Login
	api := c.administrator()
	c.eventually("the realm to be listed", func() bool {
		ticket, err := c.logIn("Edda", password)
		return err == nil && !ticket.Realms[0].Offline
	})
	c.runTour(shared, nil)

	m.gather(c.database)
	edda, finn := c.play("Edda"), c.play("Finn")
	c.goWest(finn)
	api.runs("east", 0)
	api.runs("west", 1)
	m.tradeMailAndAuction()
	audit := func(l *load) {
		t.Helper()
		l.enough.Store(true)
		l.acting.Wait()
		for _, trader := range m.traders {
			trader.leave()
		}
		c.eventually("the traders to be saved", func() bool { return queryOne[int](c, "SELECT count(*) FROM presence") == 2 })
		m.audit()
	}
	m.reopenBooks()

	// The traders of a failed node hang up, as their books cannot tell which save they would be back at.
	fail := func(l *load, mapID int, witness *bot.Bot, fault func()) {
		t.Helper()
		money := c.earn(witness, 1000)
		c.eventually("the witness to be saved", func() bool {
			return queryOne[uint32](c, "SELECT money FROM characters WHERE id = $1", witness.Self().GUID) == money
		})
		pair := m.traders[2*mapID : 2*mapID+2]
		for _, trader := range pair {
			trader.cutOff.Store(true)
		}
		fault()
		began, elsewhere := time.Now(), l.done[1-mapID].Load()
		for _, trader := range pair {
			trader.hangUp()
		}
		c.landed(witness, uint32(mapID))
		took := time.Since(began)
		t.Logf("map %d was back after %v", mapID, took.Round(100*time.Millisecond))
		c.equal([]any{took < takeOverTime, l.done[1-mapID].Load() > elsewhere+1, moneyOf(witness)}, []any{true, true, money})
	}

	l := m.startLoad(dice)
	fail(l, 0, edda, func() { c.check(east.Kill()) })
	api.runs("west", 0)
	audit(l)
	c.east.startProcess()
	c.landed(edda, 0)
	api.runs("east", 0)

	l = m.startLoad(dice)
	fail(l, 1, finn, func() { c.check(west.Signal(syscall.SIGSTOP)) })
	api.runs("east", 1)
	// The frozen node still has Finn, and will try to save him as it stops.
	money := c.earn(finn, 234)
	c.check(west.Signal(syscall.SIGCONT))
	c.landed(finn, 1)
	api.runs("west", 1)
	c.contains(c.west.log.String(), `msg="a character was not saved" character=Finn`)
	c.equal(moneyOf(finn), money)
	audit(l)

	// Nobody notices more than a pause.
	l = m.startLoad(dice)
	c.nats.kill()
	c.check(edda.Send(&msg.ClientMessageChat{Type: msg.ChatTypeWhisper, Language: msg.LanguageCommon, Recipient: "Finn", Text: "meanwhile"}))
	c.stranger(nil).until("GET /healthz", "not accepting")
	time.Sleep(2 * time.Second)
	c.nats.launch()
	c.told(finn, "meanwhile")
	l.goesOn(0)
	l.goesOn(1)
	audit(l)
	t.Log(m.granted())
	c.equal(strings.Count(c.log.String()+c.hub.log.String()+c.east.log.String(), "anew"), 0)
}

func TestAClusterOutlivesItsGatewayItsRealmAndANodeThatIsCutOff(t *testing.T) {
	skipIfShort(t)
	c := newCluster(t, "Anna", "Bert")
	relay := pgtest.NewRelay(t, "tls://127.0.0.1:"+c.nats.port)
	relayed, err := url.Parse(relay.URL)
	c.check(err)
	c.east.change(":"+c.nats.port, ":"+relayed.Port())
	c.started = nil
	c.withAdministrator().start()
	side := c.node("side", "gateway", "realm")
	doomed := side.startProcess()
	side.bound.Login = c.bound.Login
	c.east.start()
	c.west.start()
	api, anna, bert := c.administrator(), side.play("Anna"), c.play("Bert")
	c.whispers(anna, bert, "Bert")
	c.hub.start()

	// Anna's world saves her once her gateway is given up, and only then can she log in again.
	money := c.earn(anna, 42)
	doomed.end()
	// Of what is sent to the dead realm, the first is lost in flight, and the rest waits for the standby.
	c.check(bert.Send(&msg.ClientRequestRaidInfo{}))
	c.earn(bert, 1)
	ask[*msg.ServerRaidInstanceInfo](c.realm, bert, &msg.ClientRequestRaidInfo{})
	anna = c.play("Anna")
	c.equal(moneyOf(anna), money)
	c.whispers(bert, anna, "Anna")
	c.equal(api.eval("realm.members().length", "world", nil).Value, "2")

	relay.Cut()
	c.landed(anna, 0)
	api.runs("west", 0)
	c.eventually("east to try to join anew", func() bool { return strings.Contains(c.east.log.String(), "cannot connect to NATS") })
	c.contains(c.east.log.String(), "cannot reach NATS, while others can")
	relay.Mend()
	c.landed(anna, 0)
	api.runs("east", 0)
	c.equal(moneyOf(anna), money)
}
