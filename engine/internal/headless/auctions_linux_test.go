package headless

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
)

// stockedHouse lists 500 lots on each .stock, going round the import's items, all at the house of its auctioneer.
const stockedHouse = `import { command, content, now } from "realmsmith";
import { newSerial, transact } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { listings, searchTermsOf } from "core/auctions/listings.js";
import { adding } from "core/lib/records.js";
const items = content.ids("item");
command("stock", { run({ player }) {
  transact(Array.from({ length: 500 }, () => {
    const id = newSerial(), key = String(id);
    const lot = { item: items[id * 7 % items.length], count: 1, enchantment: 0, randomProperty: 0, charges: 0, durability: 0, maxDurability: 0 };
    return adding(listings, {
      id, revision: 0, house: 7, seller: player.guid, lot, parcel: key, deposit: 5, depositPurse: key, startingBid: 100,
      buyout: 200, bidder: null, bid: 0, bidPurse: null, expires: now() + 864e5, ...searchTermsOf(lot),
    });
  }));
} });
command("auctioneer", { run({ player }) {
  player.level = 60;
  player.setGuid(Field.target, player.summon("starter:auctioneer"));
} });`

// BenchmarkAuctionSearch times a search of 50,000 listings from the client's message to the answer, and the world's
// tick that takes the message. The limit is on the whole process's CPU time, which a busy machine does not inflate.
func BenchmarkAuctionSearch(b *testing.B) {
	const listings, limit = 50_000, 10 * time.Millisecond
	f := &fixture{t: b, dir: b.TempDir(), base: importedBase(b)}
	f.write("mod/scripts/main.js", stockedHouse)
	f.start()
	for range listings / 500 {
		f.say(".stock")
	}
	f.say(".auctioneer")
	f.Advance(1000)
	runtime.GC()
	auctioneer := uint64(f.Player(0).Get(update.UnitTarget+1))<<32 | uint64(f.Player(0).Get(update.UnitTarget))
	everything := msg.ClientAuctionListItems{NPC: auctioneer, InventoryType: -1, Class: -1, Subclass: -1, Quality: -1}
	for _, search := range []struct {
		name   string
		narrow func(*msg.ClientAuctionListItems)
	}{
		{"everything", func(*msg.ClientAuctionListItems) {}},
		{"last page", func(q *msg.ClientAuctionListItems) { q.Offset = listings - 50 }},
		{"name", func(q *msg.ClientAuctionListItems) { q.Name = "Of The" }},
		{"category", func(q *msg.ClientAuctionListItems) { q.Class, q.Quality, q.MinLevel, q.MaxLevel = 2, 2, 20, 40 }},
		{"usable", func(q *msg.ClientAuctionListItems) { q.Name, q.Usable = "e", true }},
	} {
		b.Run(search.name, func(b *testing.B) {
			query := everything
			search.narrow(&query)
			var whole, inWorld []time.Duration
			before := f.cpuTime()
			for b.Loop() {
				f.Clear(0)
				start := time.Now()
				f.check(f.clients[0].post(packetOf(&query)))
				f.Workers[0].Tick()
				inWorld = append(inWorld, time.Since(start))
				f.check(f.until("searching", func() bool { return len(f.Received(0, msg.SMSG_AUCTION_LIST_RESULT)) > 0 }))
				whole = append(whole, time.Since(start))
			}
			cpu := (f.cpuTime() - before) / time.Duration(b.N)
			var page msg.ServerAuctionListResult
			f.check(page.Decode(f.Received(0, msg.SMSG_AUCTION_LIST_RESULT)[0]))
			if len(page.Auctions) != 50 || query == everything && page.Total != listings || cpu > limit {
				b.Errorf("%d of %d listings came in %v", len(page.Auctions), page.Total, cpu)
			}
			b.ReportMetric(cpu.Seconds()*1000, "cpu-ms")
			b.ReportMetric(median(whole).Seconds()*1000, "median-ms")
			b.ReportMetric(median(inWorld).Seconds()*1000, "world-ms")
			b.ReportMetric(float64(page.Total), "matches")
		})
	}
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}
