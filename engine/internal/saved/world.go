package saved

import "fmt"

// Worlds is the collection that holds what scripts keep on each world. No pack can have its name.
const Worlds = "realmsmith.engine:worlds"

// WorldKey is a world's key in Worlds.
func WorldKey(mapID, instance uint32) string { return fmt.Sprintf("%d/%d", mapID, instance) }
