package content

// Prices are those of services. There is one row, number 1.
type Prices struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	// Of each bag slot in the bank, in the order in which they are bought.
	BankSlots []uint32 `json:"bankSlots" max:"6"`
	// Of each slot in the stable.
	StableSlots []uint32 `json:"stableSlots" max:"2"`
	// What the cost of a repair is multiplied by, for each quality from poor.
	RepairByQuality []float32 `json:"repairByQuality" max:"7"`
}

// RepairCost is the price of a point of durability. Its number is the item's level.
type RepairCost struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	// By subclass.
	Weapons []uint32 `json:"weapons" max:"21"`
	// By subclass.
	Armor []uint32 `json:"armor" max:"8"`
}
