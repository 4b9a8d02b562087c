package saved

// Search scans the searchable fields of one collection, in the order of its keys.
type Search struct {
	Collection    string
	Filters       []Filter
	Offset, Limit int
}

// Filter passes the records whose field meets each of its parts that is set.
type Filter struct {
	Field string
	// Contains is a part of a text.
	Contains string
	// Bits are all set in a whole number.
	Bits uint32
	// Ranges, unless nil, hold a number in at least one.
	Ranges []Range
}

// Range includes both ends.
type Range struct{ From, To float64 }

// Page is a part of what a Search matches.
type Page struct {
	Records []Record
	// Total counts the matches before and after it too.
	Total int
}
