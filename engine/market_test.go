package engine_test

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
	"realmsmith/tools/bot"
)

// The rules and the pack testdata/market have these figures.
const (
	pebble, gem                 = 90001, 90002
	postage                     = 30
	depositPercent, cutPercent  = 25, 15
	readingTime                 = 220 * time.Millisecond
	ownBag, backpack, bankStart = 255, 23, 39
	startingMoney               = 5000
)

// goods are copper, pebbles and gems.
type goods [3]int64

func copper[N int | uint32](amount N) goods { return goods{int64(amount)} }

// wares is nothing for an item of any other kind.
func wares(entry, count uint32) (g goods) {
	if entry == pebble || entry == gem {
		g[1+entry-pebble] = int64(count)
	}
	return g
}

func (g goods) plus(other goods) goods {
	return goods{g[0] + other[0], g[1] + other[1], g[2] + other[2]}
}
func (g goods) minus(other goods) goods {
	return goods{g[0] - other[0], g[1] - other[1], g[2] - other[2]}
}

// market is a realm with two pairs of traders, a pair on each map and so on each worker.
type market struct {
	*realm
	traders []*trader
	// killed excuses the errors of traders whose server has been killed.
	killed atomic.Bool
	// database is the URL of a PostgreSQL one.
	database string
}

type trader struct {
	*bot.Bot
	market              *market
	name                string
	guid                uint64
	mailbox, auctioneer uint64
	partner             *trader
	// cutOff excuses its errors, and current lets another goroutine hang it up.
	cutOff  atomic.Bool
	current atomic.Pointer[bot.Bot]
	books
}

type stack struct {
	guid         uint64
	slot         uint8
	entry, count uint32
}

func (s stack) goods() goods { return wares(s.entry, s.count) }

// newMarket returns a market whose server is running, with nobody online.
func newMarket(t *testing.T) *market {
	m := stockMarket(newRealm(t, traderNames...))
	m.start()
	m.gather("")
	return m
}

var traderNames = []string{"Anna", "Bert", "Cleo", "Dirk"}

func stockMarket(r *realm) *market {
	m := &market{realm: r}
	m.configure("tick_ms = 10\n")
	m.check(os.CopyFS(m.path("packs/market"), os.DirFS("testdata/market")))
	return m
}

// gather makes the traders, and leaves them at their squares.
func (m *market) gather(database string) {
	m.database = database
	for i, name := range traderNames {
		tr := &trader{Bot: m.play(name), market: m, name: name}
		tr.guid = tr.Self().GUID
		tr.possible = []standing{{has: copper(startingMoney), net: copper(startingMoney)}}
		m.check(tr.Say(fmt.Sprint(".money ", startingMoney-tr.sees()[0])))
		m.check(tr.Say(fmt.Sprint(".go 100 -200 30 ", i/2)))
		m.check(tr.Until(patience, func() bool { return tr.Self() != nil && tr.Self().Position.X == 100 }))
		tr.Close()
		m.traders = append(m.traders, tr)
	}
	for i, tr := range m.traders {
		tr.partner = m.traders[i^1]
	}
	m.t.Cleanup(func() {
		for _, tr := range m.traders {
			tr.leave()
		}
	})
}

// must ends the calling goroutine on an error.
func (t *trader) must(err error) {
	if err == nil {
		return
	}
	if !t.market.killed.Load() && !t.cutOff.Load() {
		t.market.t.Helper()
		t.market.t.Errorf("%s: %v", t.name, err)
	}
	runtime.Goexit()
}

func request[M msg.Message](t *trader, message msg.Message) M {
	answer, err := bot.Ask[M](t.Bot, message, nil)
	t.must(err)
	return answer
}

func (t *trader) leave() {
	t.Close()
	if problems := t.Problems(); len(problems) > 0 {
		t.market.t.Errorf("%s saw: %s", t.name, strings.Join(problems, "\n"))
	}
}

func (t *trader) hangUp() { t.current.Load().Close() }

// enter logs in, after dropping any connection that it has.
func (t *trader) enter() {
	t.leave()
	ticket, err := t.market.logIn(t.name, password)
	t.must(err)
	b, err := bot.Connect(t.market.t.Context(), t.market.bound.World, ticket)
	t.must(err)
	t.Bot, b.Timeout = b, patience
	if t.current.Store(b); t.cutOff.Load() {
		b.Close()
	}
	_, err = t.Enter(t.guid)
	t.must(err)
	t.must(t.Until(patience, func() bool {
		units, objects := t.Objects(update.Unit), t.Objects(update.GameObject)
		i := slices.IndexFunc(units, func(o *bot.Object) bool { return o.Fields.Get(update.UnitNPCFlags) != 0 })
		if i < 0 || len(objects) == 0 {
			return false
		}
		t.auctioneer, t.mailbox = units[i].GUID, objects[0].GUID
		return true
	}))
}

// backpack lists the stacks of wares and the free slots, as the client sees them.
func (t *trader) backpack() (stacks []stack, free []uint8) {
	self := t.Self()
	for slot := uint8(backpack); self != nil && slot < bankStart; slot++ {
		field := update.PlayerInventory + 2*uint16(slot)
		item := t.Object(uint64(self.Fields.Get(field+1))<<32 | uint64(self.Fields.Get(field)))
		if item == nil {
			free = append(free, slot)
		} else if s := (stack{item.GUID, slot, item.Fields.Get(update.ObjectEntry), item.Fields.Get(update.ItemStackCount)}); s.goods() != (goods{}) {
			stacks = append(stacks, s)
		}
	}
	return stacks, free
}

func (t *trader) sees() (seen goods) {
	if self := t.Self(); self != nil {
		seen = copper(self.Fields.Get(update.PlayerMoney))
	}
	stacks, _ := t.backpack()
	for _, s := range stacks {
		seen = seen.plus(s.goods())
	}
	return seen
}

func (t *trader) comesToHave(want goods) {
	if err := t.Until(patience, func() bool { return t.sees() == want }); err != nil {
		t.must(fmt.Errorf("has %v, want %v: %w", t.sees(), want, err))
	}
}

func (t *trader) letters() []msg.ListedMail {
	return request[*msg.ServerMailListResult](t, &msg.ClientGetMailList{Mailbox: t.mailbox}).Letters
}

func (t *trader) search(name string) []msg.ListedAuction {
	query := &msg.ClientAuctionListItems{NPC: t.auctioneer, Name: name, InventoryType: -1, Class: -1, Subclass: -1, Quality: -1}
	return request[*msg.ServerAuctionListResult](t, query).Auctions
}

// atMailbox and atAuction report whether a request was granted.
func (t *trader) atMailbox(message msg.Message) bool {
	return request[*msg.ServerSendMailResult](t, message).Result == msg.MailResultOk
}

func (t *trader) atAuction(message msg.Message) bool {
	return request[*msg.ServerAuctionCommandResult](t, message).Result == msg.AuctionResultOk
}

func (t *trader) tradeStatus(wanted msg.TradeStatus) {
	_, err := bot.Expect(t.Bot, patience, func(m *msg.ServerTradeStatus) bool { return m.Status == wanted })
	t.must(err)
}

func (t *trader) openTrade() {
	t.must(t.Until(patience, func() bool { return t.Object(t.partner.guid) != nil }))
	t.Forget()
	t.partner.Forget()
	t.must(t.Send(&msg.ClientInitiateTrade{Target: t.partner.guid}))
	t.partner.tradeStatus(msg.TradeStatusProposed)
	t.must(t.partner.Send(&msg.ClientBeginTrade{}))
	t.tradeStatus(msg.TradeStatusOpened)
}

// offer changes the trader's side of the window, and returns what its partner is shown.
func (t *trader) offer(change msg.Message) *msg.ServerTradeStatusExtended {
	t.must(t.Send(change))
	shown, err := bot.Expect(t.partner.Bot, patience, func(m *msg.ServerTradeStatusExtended) bool { return m.Partners })
	t.must(err)
	return shown
}

// closeTrade has both accept, and reports whether the trade was made. A server that lags can take an acceptance
// for too early, so they try again.
func (t *trader) closeTrade() bool {
	for deadline := time.Now().Add(patience); ; {
		time.Sleep(readingTime)
		t.must(t.Send(&msg.ClientAcceptTrade{}))
		t.must(t.partner.Send(&msg.ClientAcceptTrade{}))
		told, err := bot.Expect(t.Bot, time.Second, func(m *msg.ServerTradeStatus) bool {
			return m.Status == msg.TradeStatusComplete || m.Status == msg.TradeStatusFailed
		})
		if !errors.Is(err, bot.ErrTimeout) || time.Now().After(deadline) {
			t.must(err)
			return told.Status == msg.TradeStatusComplete
		}
	}
}

func TestTradeMailAndAuctionsOverTheWire(t *testing.T) { newMarket(t).tradeMailAndAuction() }

func (m *market) tradeMailAndAuction() {
	anna, bert, cleo, dirk := m.traders[0], m.traders[1], m.traders[2], m.traders[3]
	for _, tr := range []*trader{anna, bert, cleo} {
		tr.enter()
	}
	pebblesOf := func(tr *trader, money int64) stack {
		tr.comesToHave(goods{money, 6})
		stacks, _ := tr.backpack()
		return stacks[0]
	}

	// Anna pays Bert in pebbles to enchant the sword in her hand.
	const mainHand, spellSlot, hone, keen = 15, 6, 7418, 9101
	m.check(anna.Say(fmt.Sprint(".additem ", pebble, " 6")))
	m.check(bert.Say(".hone"))
	price := pebblesOf(anna, startingMoney)
	anna.openTrade()
	m.equal(anna.offer(&msg.ClientSetTradeItem{Bag: ownBag, Slot: price.slot}).Items[0].Count, uint32(6))
	anna.offer(&msg.ClientSetTradeItem{TradeSlot: spellSlot, Bag: ownBag, Slot: mainHand})
	m.equal(bert.offer(&msg.ClientCastSpell{Spell: hone, Targets: msg.SpellTargets{Flags: msg.TargetFlagsTradeItem, Item: spellSlot}}).Spell, uint32(hone))
	m.equal(anna.closeTrade(), true)
	m.check(anna.Until(patience, func() bool {
		return slices.ContainsFunc(anna.Objects(update.Item), func(o *bot.Object) bool { return o.Fields.Get(update.ItemEnchantments) == keen })
	}))

	// Bert sends them to Dirk, who is offline and on the other map, for cash on delivery.
	parcel := &msg.ClientSendMail{Mailbox: bert.mailbox, Recipient: "dirk", Body: "<b>Pay</b> up", Item: pebblesOf(bert, startingMoney).guid, CashOnDelivery: 100}
	m.equal(bert.atMailbox(parcel), true)
	dirk.enter()
	letter := dirk.letters()[0]
	m.equal(request[*msg.ServerItemTextQueryResponse](dirk, &msg.ClientItemTextQuery{Text: letter.Text}).Text, parcel.Body)
	m.equal(dirk.atMailbox(&msg.ClientMailTakeItem{Mailbox: dirk.mailbox, ID: letter.ID}), true)
	expect[*msg.ServerReceivedMail](m.realm, bert.Bot)
	m.equal(bert.letters()[0].Money, uint32(100))

	// Dirk lists them and leaves. Anna bids from one map, and Cleo buys them from the other.
	m.equal(dirk.atAuction(&msg.ClientAuctionSellItem{NPC: dirk.auctioneer, Item: pebblesOf(dirk, startingMoney-100).guid, StartingBid: 50, Buyout: 400, Minutes: 120}), true)
	dirk.leave()
	id := anna.search("PEBB")[0].ID
	m.equal(anna.atAuction(&msg.ClientAuctionPlaceBid{NPC: anna.auctioneer, ID: id, Price: 50}), true)
	m.equal(cleo.atAuction(&msg.ClientAuctionPlaceBid{NPC: cleo.auctioneer, ID: id, Price: 400}), true)
	m.equal(expect[*msg.ServerAuctionBidderNotification](m.realm, anna.Bot).Bid, uint32(50))
	m.equal([]any{anna.letters()[0].Money, len(anna.search(""))}, []any{uint32(50), 0})
	m.equal(cleo.atMailbox(&msg.ClientMailTakeItem{Mailbox: cleo.mailbox, ID: cleo.letters()[0].ID}), true)
	pebblesOf(cleo, startingMoney-400)
	dirk.enter()
	m.equal(dirk.atMailbox(&msg.ClientMailTakeMoney{Mailbox: dirk.mailbox, ID: dirk.letters()[0].ID}), true)
	dirk.comesToHave(copper(startingMoney - 100 + 400 - 400*cutPercent/100))
}
