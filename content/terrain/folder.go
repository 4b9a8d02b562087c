package terrain

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"realmsmith/content/terrain/internal/geo"
	"realmsmith/content/terrain/internal/navmesh"
)

// kind is a kind of file that the extractors write.
type kind int

const (
	heightFile kind = iota
	placementFile
	treeFile
	modelFile
	meshFile
	fusedFile
	kindCount
)

// namings tell the kinds apart by their paths in lower case. MaNGOS Zero gives a map four digits, the others three.
var namings = []struct {
	kind    kind
	pattern *regexp.Regexp
}{
	{heightFile, regexp.MustCompile(`^maps/(?P<map>\d{3,4})(?P<x>\d\d)(?P<y>\d\d)\.map$`)},
	{placementFile, regexp.MustCompile(`^vmaps/(?P<map>\d{3,4})_(?P<y>\d\d)_(?P<x>\d\d)\.vmtile$`)},
	{treeFile, regexp.MustCompile(`^vmaps/(?P<map>\d{3,4})\.vmtree$`)},
	{modelFile, regexp.MustCompile(`^vmaps/[^.].*\.(vmo|m2)$`)},
	{meshFile, regexp.MustCompile(`^mmaps/(?P<map>\d{3,4})\d{4}\.mmtile$`)},
	{fusedFile, regexp.MustCompile(`^tiles/t_(?P<map>\d{1,4})_(?P<x>\d\d?)_(?P<y>\d\d?)\.tile$`)},
	{fusedFile, regexp.MustCompile(`^tiles/w_(?P<map>\d{1,4})\.tile$`)},
}

// wholeMap is the key of the files that belong to no one tile.
var wholeMap = geo.Key{X: -2, Y: -2}

// file is one file of a terrain folder.
type file struct {
	path string
	// name is its path within the folder, in lower case and with slashes.
	name  string
	kind  kind
	mapID uint32
	key   geo.Key
}

// listFolder finds the files of a terrain folder, whatever their letter case, and passes over all else.
func listFolder(dir string) ([]file, error) {
	folders, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var files []file
	for _, folder := range folders {
		switch strings.ToLower(folder.Name()) {
		case "maps", "vmaps", "mmaps", "tiles":
			found, err := listSubfolder(filepath.Join(dir, folder.Name()))
			if err != nil {
				return nil, err
			}
			files = append(files, found...)
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s holds no terrain: name the folder that has the extractors' maps, vmaps, mmaps or tiles folders in it", dir)
	}
	return files, refuseTwins(files)
}

func listSubfolder(dir string) ([]file, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var files []file
	for _, entry := range entries {
		f, known := identify(filepath.Join(dir, entry.Name()))
		if !known {
			continue
		}
		if f.kind == meshFile {
			if f.key, err = meshKey(f.path); err != nil {
				return nil, err
			}
		}
		files = append(files, f)
	}
	return files, nil
}

func identify(path string) (file, bool) {
	name := strings.ToLower(filepath.Base(filepath.Dir(path)) + "/" + filepath.Base(path))
	for _, naming := range namings {
		match := naming.pattern.FindStringSubmatch(name)
		if match == nil {
			continue
		}
		number := func(group string, otherwise int32) int32 {
			index := naming.pattern.SubexpIndex(group)
			if index < 0 {
				return otherwise
			}
			n, _ := strconv.Atoi(match[index]) // the pattern admits only a few digits
			return int32(n)
		}
		return file{path, name, naming.kind, uint32(number("map", 0)), geo.Key{X: number("x", wholeMap.X), Y: number("y", wholeMap.Y)}}, true
	}
	return file{}, false
}

func meshKey(path string) (geo.Key, error) {
	opened, err := os.Open(path)
	if err != nil {
		return geo.Key{}, err
	}
	defer opened.Close()
	start, err := io.ReadAll(io.LimitReader(opened, navmesh.HeaderSize))
	if err != nil {
		return geo.Key{}, err
	}
	key, err := navmesh.ReadKey(start)
	return key, inFile(path, err)
}

// refuseTwins finds two files for one thing, as when one extractor's output was copied over another's.
func refuseTwins(files []file) error {
	paths := map[file]string{}
	for _, f := range files {
		subject := file{kind: f.kind, mapID: f.mapID, key: f.key}
		if f.kind == modelFile {
			subject.name = f.name
		}
		if twin, taken := paths[subject]; taken {
			return errors.New(twin + " and " + f.path + " describe the same thing; keep one of them")
		}
		paths[subject] = f.path
	}
	return nil
}

func inFile(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, err)
}

// modelName is the name, as a file has it, of the model that a placement asks for.
func modelName(placed string) string { return "vmaps/" + strings.ToLower(placed) }
