package engine_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"realmsmith/netcore/msg"
	"realmsmith/tools/bot"
)

// unaffordable is the price of the auctions that get cancelled, so that no bid can change what that costs.
const unaffordable = 1_000_000_000

// standing is what a trader has, and the net of its sources and sinks: loot, less postage and the house's takings.
type standing struct{ has, net goods }

// books are kept from the rules' prices and the server's answers, and never from what the server says one has.
type books struct {
	// possible is what the database may hold: the standing after the last confirmed transfer, after each loot since,
	// which is not saved at once, and after a transfer that is under way.
	possible []standing
	granted  map[string]int
}

func (b *books) latest() standing { return b.possible[len(b.possible)-1] }

func (b *books) expect(change, net goods) {
	b.possible = append(b.possible, standing{b.latest().has.plus(change), b.latest().net.plus(net)})
}

func (b *books) count(kind string) {
	if b.granted == nil {
		b.granted = map[string]int{}
	}
	b.granted[kind]++
}

// settle books the answer to the transfer that is under way.
func (b *books) settle(granted bool) {
	if last := len(b.possible) - 1; granted {
		b.possible = b.possible[last:]
	} else {
		b.possible = b.possible[:last]
	}
}

// transfer makes a request that, if granted, changes what the trader has, and destroys some money.
func (t *trader) transfer(kind string, change goods, sunk uint32, ask func(msg.Message) bool, message msg.Message) {
	t.expect(change, goods{}.minus(copper(sunk)))
	granted := ask(message)
	if t.settle(granted); granted {
		t.count(kind)
	}
}

func choose[T any](dice *rand.Rand, list []T) (chosen T, found bool) {
	if len(list) == 0 {
		return chosen, false
	}
	return list[dice.IntN(len(list))], true
}

func (t *trader) anyStack(dice *rand.Rand) (stack, bool) {
	stacks, _ := t.backpack()
	return choose(dice, stacks)
}

// act does one thing at random. Nothing else may use the trader or its partner meanwhile.
func (t *trader) act(dice *rand.Rand) {
	action, _ := choose(dice, []func(*rand.Rand){
		t.loot, t.loot, t.loot, t.split, t.split, t.trade, t.post, t.post, t.post, t.openMail, t.openMail, t.openMail, t.openMail,
		t.openMail, t.list, t.list, t.list, t.bid, t.bid, t.bid, t.cancel, t.comeBack,
	})
	action(dice)
	t.comesToHave(t.latest().has)
	t.partner.comesToHave(t.partner.latest().has)
}

func (t *trader) comeBack(*rand.Rand) {
	// Its partner must see it anew before they can trade.
	t.leave()
	t.must(t.partner.Until(patience, func() bool { return t.partner.Object(t.guid) == nil }))
	t.enter()
	t.count("logout")
}

func (t *trader) loot(*rand.Rand) {
	if _, free := t.backpack(); len(free) < 2 {
		return
	}
	t.Forget()
	t.must(t.Say(".prey"))
	told, err := bot.Expect(t.Bot, patience, func(m *msg.ServerMessageChat) bool { return strings.HasPrefix(m.Text, "Prey ") })
	t.must(err)
	prey, err := strconv.ParseUint(strings.TrimPrefix(told.Text, "Prey "), 0, 64)
	t.must(err)
	window := request[*msg.ServerLootResponse](t, &msg.ClientLoot{Source: prey})
	t.expect(copper(window.Money), copper(window.Money))
	t.must(t.Send(&msg.ClientLootMoney{}))
	for _, drop := range window.Items {
		t.expect(wares(drop.Item, drop.Count), wares(drop.Item, drop.Count))
		t.must(t.Send(&msg.ClientAutoStoreLootItem{Slot: drop.Slot}))
	}
	request[*msg.ServerLootReleaseResponse](t, &msg.ClientLootRelease{Source: prey})
	t.count("loot")
}

func (t *trader) split(dice *rand.Rand) {
	_, free := t.backpack()
	s, _ := t.anyStack(dice)
	if s.count < 2 || len(free) == 0 {
		return
	}
	t.must(t.Send(&msg.ClientSplitItem{Bag: ownBag, Slot: s.slot, ToBag: ownBag, ToSlot: free[0], Count: uint8(1 + dice.Uint32N(s.count-1))}))
	t.must(t.Until(patience, func() bool { _, left := t.backpack(); return len(left) < len(free) }))
	t.count("split")
}

func (t *trader) trade(dice *rand.Rand) {
	money := 1 + dice.IntN(200)
	if int64(money) > t.latest().has[0] {
		return
	}
	t.openTrade()
	t.offer(&msg.ClientSetTradeGold{Money: uint32(money)})
	handed := func(side *trader) goods {
		s, found := side.anyStack(dice)
		if found {
			side.offer(&msg.ClientSetTradeItem{TradeSlot: uint8(dice.IntN(6)), Bag: ownBag, Slot: s.slot})
		}
		return s.goods()
	}
	given, got := handed(t).plus(copper(money)), handed(t.partner)
	t.expect(got.minus(given), goods{})
	t.partner.expect(given.minus(got), goods{})
	made := t.closeTrade()
	t.partner.settle(made)
	if t.settle(made); made {
		t.count("trade")
	}
}

func (t *trader) post(dice *rand.Rand) {
	recipient, _ := choose(dice, t.market.traders)
	s, found := t.anyStack(dice)
	letter := &msg.ClientSendMail{Mailbox: t.mailbox, Recipient: recipient.name, Item: s.guid}
	if found && dice.IntN(2) == 0 {
		letter.CashOnDelivery = 1 + dice.Uint32N(300)
	} else {
		letter.Money = dice.Uint32N(300)
	}
	t.transfer("post", goods{}.minus(s.goods()).minus(copper(letter.Money+postage)), postage, t.atMailbox, letter)
}

func (t *trader) openMail(dice *rand.Rand) {
	letter, found := choose(dice, t.letters())
	switch {
	case !found:
	case letter.Kind == msg.MailSenderPlayer && dice.IntN(4) == 0:
		if t.atMailbox(&msg.ClientMailReturnToSender{Mailbox: t.mailbox, ID: letter.ID}) {
			t.count("return")
		}
	case letter.Enclosed.Item != 0:
		change := wares(letter.Enclosed.Item, uint32(letter.Enclosed.Count)).minus(copper(letter.CashOnDelivery))
		t.transfer("take item", change, 0, t.atMailbox, &msg.ClientMailTakeItem{Mailbox: t.mailbox, ID: letter.ID})
	case letter.Money != 0:
		t.transfer("take money", copper(letter.Money), 0, t.atMailbox, &msg.ClientMailTakeMoney{Mailbox: t.mailbox, ID: letter.ID})
	default:
		t.atMailbox(&msg.ClientMailDelete{Mailbox: t.mailbox, ID: letter.ID})
	}
}

func depositFor(entry, count uint32) uint32 {
	return map[uint32]uint32{pebble: 8, gem: 40}[entry] * count * depositPercent / 100
}

func (t *trader) list(dice *rand.Rand) {
	s, found := t.anyStack(dice)
	if !found {
		return
	}
	order := &msg.ClientAuctionSellItem{NPC: t.auctioneer, Item: s.guid, StartingBid: 100, Buyout: 100 + dice.Uint32N(300), Minutes: 120}
	if dice.IntN(3) == 0 {
		order.StartingBid, order.Buyout = unaffordable, 0
	}
	t.transfer("list", goods{}.minus(s.goods()).minus(copper(depositFor(s.entry, s.count))), 0, t.atAuction, order)
}

func (t *trader) bid(dice *rand.Rand) {
	auction, found := choose(dice, slices.DeleteFunc(t.search(""), func(a msg.ListedAuction) bool {
		return a.Seller == t.guid || a.Bidder == t.guid || a.Buyout == 0
	}))
	if !found {
		return
	}
	kind, price, cut := "bid", max(auction.StartingBid, auction.Bid+auction.Increment), uint32(0)
	if price >= auction.Buyout || dice.IntN(3) == 0 {
		kind, price, cut = "buy out", auction.Buyout, auction.Buyout*cutPercent/100
	}
	t.transfer(kind, goods{}.minus(copper(price)), cut, t.atAuction, &msg.ClientAuctionPlaceBid{NPC: t.auctioneer, ID: auction.ID, Price: price})
}

func (t *trader) cancel(dice *rand.Rand) {
	own := request[*msg.ServerAuctionOwnerListResult](t, &msg.ClientAuctionListOwnerItems{NPC: t.auctioneer}).Auctions
	if auction, found := choose(dice, slices.DeleteFunc(own, func(a msg.ListedAuction) bool { return a.Buyout != 0 })); found {
		t.transfer("cancel", goods{}, depositFor(auction.Item, auction.Count), t.atAuction, &msg.ClientAuctionRemoveItem{NPC: t.auctioneer, ID: auction.ID})
	}
}
