package mangos

import "realmsmith/content"

func (im *importer) prices() {
	const bankSlots, stableSlots, qualities, weaponKinds, armorKinds = 6, 2, 7, 21, 8
	// The client's row for a quality is numbered 2 × (quality + 1).
	factors := map[int]float32{}
	im.scanClient("DurabilityQuality", 2, func(r *clientRecord) { factors[int(r.Uint(0))] = r.Float(1) })
	im.rows.Put(&content.Prices{
		ID: 1, BankSlots: im.slotPrices("BankBagSlotPrices", bankSlots), StableSlots: im.slotPrices("StableSlotPrices", stableSlots),
		RepairByQuality: slots(qualities, func(n int) (float32, bool) { return factors[2*n], true }),
	})
	im.scanClient("DurabilityCosts", 1+weaponKinds+armorKinds, func(r *clientRecord) {
		r.put(&content.RepairCost{
			ID:      r.id(0),
			Weapons: slots(weaponKinds, func(n int) (uint32, bool) { return r.Uint(n), true }),
			Armor:   slots(armorKinds, func(n int) (uint32, bool) { return r.Uint(weaponKinds + n), true }),
		})
	})
}

func (im *importer) slotPrices(table string, count int) []uint32 {
	prices := map[int]uint32{}
	im.scanClient(table, 2, func(r *clientRecord) { prices[int(r.Uint(0))] = r.Uint(1) })
	return slots(count, func(n int) (uint32, bool) {
		price, listed := prices[n]
		return price, listed
	})
}
