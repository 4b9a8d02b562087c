package engine

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"realmsmith/content"
	"realmsmith/engine/internal/headless"
	"realmsmith/scripts"
)

// CheckPack loads a pack among a data folder's import and packs, without running it, and reports what is wrong.
func CheckPack(dataFolder, path string, output io.Writer) error {
	data := folder(dataFolder)
	pack, packs, err := data.packsWith(path)
	if err != nil {
		return err
	}
	leaveOutUnmet(packs, output)
	trial, err := data.try(packs, pack.Name)
	if err != nil {
		return err
	}
	if problems := trial.report(pack.Name, output); problems > 0 {
		return fmt.Errorf("pack %s loads, but has problems: %d", pack.Name, problems)
	}
	fmt.Fprintf(output, "%s %s has no problems.\n", pack.Name, pack.Version)
	if !trial.catalog.Imported() {
		fmt.Fprintf(output, "Its displays, spells, factions and maps were not compared with the client's, as %s has no import.\n", data)
	}
	return nil
}

// packsWith returns the pack in a folder, and the data folder's packs with it and its dependencies among them.
func (f folder) packsWith(path string) (*content.Pack, content.PackSet, error) {
	pack, err := content.ReadPack(path)
	if err != nil {
		return nil, nil, err
	}
	packs, err := content.FindPacks(scripts.Builtin, f.packs())
	if err != nil {
		return nil, nil, err
	}
	if err := packs.Add(pack); err != nil {
		return nil, nil, err
	}
	if _, err := packs.Needed(pack.Name); err != nil {
		return nil, nil, fmt.Errorf("%w\nA dependency is looked for in a folder of its name beside %s, and then in %s", err, path, f.packs())
	}
	return pack, packs, nil
}

// leaveOutUnmet drops the packs whose dependencies are not met, so that a new major version can be checked while
// those that need the old one are still installed.
func leaveOutUnmet(packs content.PackSet, output io.Writer) {
	all := maps.Clone(packs)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if _, err := all.Needed(name); err != nil {
			fmt.Fprintf(output, "Pack %s was left out, and must be upgraded with this one or removed: %s\n", name, err)
			delete(packs, name)
		}
	}
}

// trial is a set of packs that loads.
type trial struct {
	order   []*content.Pack
	catalog *content.Catalog
}

// try loads packs on the folder's import, with the test files of one or of none. It changes nothing.
func (f folder) try(packs content.PackSet, tested string) (trial, error) {
	order, err := packs.InLoadOrder()
	if err != nil {
		return trial{}, err
	}
	base, err := f.openImport()
	if err != nil {
		return trial{}, err
	}
	catalog, err := headless.Try(base, order, tested)
	return trial{order, catalog}, err
}

// report prints what is doubtful in one pack's data, and counts what cannot have been meant.
func (t trial) report(pack string, output io.Writer) (problems int) {
	for _, finding := range t.catalog.Check(t.order, pack) {
		if finding.Meant {
			fmt.Fprintln(output, finding.Text, "(it is a dependency, so this is only a note)")
			continue
		}
		problems++
		fmt.Fprintln(output, finding.Text)
	}
	return problems
}
