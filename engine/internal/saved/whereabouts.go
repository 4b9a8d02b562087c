package saved

// Whereabouts is where a character has walked, on the same map, since its snapshot of Version.
type Whereabouts struct {
	Character uint32
	Version   uint64
	Place
}
