package engine

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"realmsmith/engine/internal/headless"
)

// shownGaps is how much of each list the text form has room for.
const shownGaps = 15

const namesPerLine = 4

// Coverage reports what the rules of a data folder support of its content.
func Coverage(dataFolder string, asJSON bool, output io.Writer) error {
	data := folder(dataFolder)
	base, err := data.openImport()
	if err != nil {
		return err
	}
	sections, err := headless.Coverage(base, data.packs())
	if err != nil {
		return err
	}
	if asJSON {
		encoder := json.NewEncoder(output)
		encoder.SetIndent("", "  ")
		return encoder.Encode(sections)
	}
	for _, name := range slices.Sorted(maps.Keys(sections)) {
		printSection(output, strings.ReplaceAll(name, "_", " "), sections[name])
	}
	return nil
}

func printSection(output io.Writer, title string, section headless.Section) {
	fmt.Fprintf(output, "%s: %d of %d supported", title, section.Supported, section.Total)
	if section.Total > 0 {
		fmt.Fprintf(output, " (%.1f%%)", 100*float64(section.Supported)/float64(section.Total))
	}
	fmt.Fprintln(output)
	for _, gap := range section.Missing[:min(len(section.Missing), shownGaps)] {
		fmt.Fprintf(output, "%7d  %s\n", gap.Count, gap.Name)
	}
	if more := len(section.Missing) - shownGaps; more > 0 {
		fmt.Fprintf(output, "         and %d more, which --json lists\n", more)
	}
	for i, names := range slices.Collect(slices.Chunk(section.Handled, namesPerLine)) {
		if i == 0 {
			fmt.Fprintln(output, "  handled:")
		}
		fmt.Fprintf(output, "         %s\n", strings.Join(names, " "))
	}
}
