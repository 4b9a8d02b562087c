package engine

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"realmsmith/content"
	"realmsmith/engine/internal/store"
	"realmsmith/scripts"
)

// ContentQuery asks about the content of a data folder.
type ContentQuery struct {
	Data string
	// Kind is a kind of row, or "" for all.
	Kind string
	// Text is a number, a "pack:name", or a name or a part of one.
	Text   string
	Output io.Writer
}

// SearchContent lists up to limit of the rows that match, or with 0 all.
func SearchContent(query ContentQuery, limit int) error {
	_, matches, err := query.find()
	if err != nil {
		return err
	}
	return printMatches(query.Output, matches, limit)
}

// ShowContent prints the one row that a query names, with the layer that set each field.
func ShowContent(query ContentQuery) error {
	catalog, matches, err := query.find()
	if err != nil {
		return err
	}
	if matches[0].Exact {
		matches = slices.DeleteFunc(matches, func(match content.Match) bool { return !match.Exact })
	}
	if len(matches) > 1 {
		const shown = 20
		return errors.Join(printMatches(query.Output, matches, shown), fmt.Errorf("%q names %d rows; give a kind and a number", query.Text, len(matches)))
	}
	row := matches[0]
	if row.Key == "" {
		fmt.Fprintf(query.Output, "[%s.%d]\n", row.Kind, row.ID)
	} else {
		fmt.Fprintf(query.Output, "[%s.%q]  # number %d\n", row.Kind, row.Key, row.ID)
	}
	for _, field := range catalog.Explain(row.Kind, row.ID) {
		fmt.Fprintf(query.Output, "%-44s # %s\n", field.Key+" = "+field.Value, strings.Join(field.SetBy, ", then "))
	}
	return nil
}

// find returns at least one match.
func (q ContentQuery) find() (catalog *content.Catalog, matches []content.Match, err error) {
	var kind content.Kind
	if q.Kind != "" {
		if kind, err = content.KindNamed(q.Kind); err != nil {
			return nil, nil, err
		}
	}
	if catalog, err = folder(q.Data).catalog(); err != nil {
		return nil, nil, err
	}
	if matches = catalog.Search(kind, q.Text); len(matches) == 0 {
		return nil, nil, fmt.Errorf("no %s in %s matches %q", cmp.Or(kind, "row"), q.Data, q.Text)
	}
	return catalog, matches, nil
}

// catalog gives named rows the numbers that they have on the folder's realm, if it has one yet.
func (f folder) catalog() (catalog *content.Catalog, err error) {
	base, err := f.openImport()
	if err != nil {
		return nil, err
	}
	packs, err := content.ReadPacks(scripts.Builtin, f.packs())
	if err != nil {
		return nil, err
	}
	if !f.hasRealm() {
		return content.Build(base, packs, content.NewScratchNumbers())
	}
	err = withStore(f, func(db *store.Store) (err error) {
		catalog, err = content.Build(base, packs, db)
		return err
	})
	return catalog, err
}

func printMatches(output io.Writer, matches []content.Match, limit int) error {
	shown := matches[:min(len(matches), cmp.Or(max(limit, 0), len(matches)))]
	table := newTable(output)
	fmt.Fprintln(table, "KIND\tNUMBER\tNAME\tKEY")
	for _, match := range shown {
		name := fmt.Sprintf("%q", match.Name)
		fmt.Fprintf(table, "%s\t%d\t%s\t%s\n", match.Kind, match.ID, name[1:len(name)-1], match.Key)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	if more := len(matches) - len(shown); more > 0 {
		fmt.Fprintf(output, "and %d more\n", more)
	}
	return nil
}
