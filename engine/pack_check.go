package engine

import (
	"fmt"
	"io"

	"realmsmith/content"
	"realmsmith/engine/internal/headless"
	"realmsmith/scripts"
)

// CheckPack loads a pack among a data folder's import and packs, without running it, and reports what is wrong.
func CheckPack(dataFolder, path string, output io.Writer) error {
	data := folder(dataFolder)
	pack, err := content.ReadPack(path)
	if err != nil {
		return err
	}
	packs, err := content.FindPacks(scripts.Builtin, data.packs())
	if err != nil {
		return err
	}
	if err := packs.Add(pack); err != nil {
		return err
	}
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
