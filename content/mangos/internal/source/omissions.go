package source

// Omission counts what was left out for one cause.
type Omission struct {
	Cause string
	Count int
	// First is the file of the first one, with its line if it has one.
	First string
}

// Omissions are in the order in which their causes first came up.
type Omissions []Omission

func (o *Omissions) add(cause string, count int, where string) {
	for i := range *o {
		if (*o)[i].Cause == cause {
			(*o)[i].Count += count
			return
		}
	}
	*o = append(*o, Omission{cause, count, where})
}
