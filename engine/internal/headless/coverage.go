package headless

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"realmsmith/content"
)

// Section says how much of one kind of content the rules support.
type Section struct {
	Supported int `json:"supported"`
	Total     int `json:"total"`
	// Missing is what the rest needs, commonest first.
	Missing []Gap `json:"missing"`
	// Handled names what is supported, where that is a short list.
	Handled []string `json:"handled,omitempty"`
}

// Gap is something that the rules lack, and how many rows need it.
type Gap struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// Coverage asks the packs what they support of the content. What counts as support is theirs to say.
func Coverage(base *content.Base, packsDir string) (sections map[string]Section, err error) {
	w, err := New(Setup{Base: base, PacksDir: packsDir, Budget: 10 * time.Minute})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, w.Close()) }()
	report, err := w.Workers[0].Host.Coverage()
	if len(w.Faults) > 0 {
		return nil, w.Faults[0]
	}
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(report, &sections); err != nil {
		return nil, err
	}
	sections["client_messages"] = messageCoverage(w.Workers[0].Host)
	for _, section := range sections {
		slices.Sort(section.Handled)
		slices.SortFunc(section.Missing, func(a, b Gap) int { return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Name, b.Name)) })
	}
	return sections, nil
}
