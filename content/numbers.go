package content

// Numbers gives named rows the numbers that clients and saved characters know them by.
type Numbers interface {
	// Number returns the number of the row called "pack:name". Each kind's are allocated
	// from FirstPackID upwards, once and for ever.
	Number(kind Kind, key string) (ID, error)
}

// NewScratchNumbers returns Numbers that are not saved, for checks and tests on one goroutine.
func NewScratchNumbers() Numbers { return scratchNumbers{} }

type scratchNumbers map[Kind]map[string]ID

func (s scratchNumbers) Number(kind Kind, key string) (ID, error) {
	if s[kind] == nil {
		s[kind] = map[string]ID{}
	}
	if _, ok := s[kind][key]; !ok {
		s[kind][key] = FirstPackID + ID(len(s[kind]))
	}
	return s[kind][key], nil
}
