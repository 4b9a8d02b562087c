package engine

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"realmsmith/content"
	"realmsmith/scripts"
)

// ListPacks prints a data folder's packs in load order.
func ListPacks(dataFolder string, output io.Writer) error {
	packs, err := content.ReadPacks(scripts.Builtin, folder(dataFolder).packs())
	if err != nil {
		return err
	}
	table := newTable(output)
	fmt.Fprintln(table, "NAME\tVERSION\tNEEDS\tFROM")
	for _, pack := range packs {
		var needs []string
		for _, dependency := range pack.Dependencies {
			needs = append(needs, dependency.Name+" "+dependency.Versions)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", pack.Name, pack.Version, cmp.Or(strings.Join(needs, ", "), "-"), cmp.Or(pack.Origin, "built in"))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	if !exists(dataFolder) {
		fmt.Fprintf(output, "There is no data folder %s. If your realm is elsewhere, name its folder with --data.\n", dataFolder)
	}
	return nil
}
