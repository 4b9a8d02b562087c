package terrain

import (
	"os"
	"strconv"

	"realmsmith/content/terrain/internal/cursor"
	"realmsmith/content/terrain/internal/navmesh"
	"realmsmith/content/terrain/internal/solid"
	"realmsmith/content/terrain/internal/surface"
)

// contents is what one file holds. Which fields are set depends on its kind.
type contents struct {
	version    string
	surface    *surface.Surface
	placements []solid.Placement
	model      *solid.Model
	mesh       *navmesh.Tile
}

// read returns a file's contents and its bytes.
func (f file) read() (contents, []byte, error) {
	data, err := os.ReadFile(f.path)
	if err != nil {
		return contents{}, nil, err
	}
	parsed, err := parse(f.kind, data)
	return parsed, data, inFile(f.path, err)
}

func parse(of kind, data []byte) (c contents, err error) {
	switch of {
	case heightFile:
		c.surface, c.version, err = surface.ReadMap(data)
	case placementFile:
		c.placements, c.version, err = solid.ReadTile(data)
	case treeFile:
		c.placements, c.version, err = solid.ReadTree(data)
	case modelFile:
		c.model, c.version, err = solid.ReadModel(data)
	case meshFile:
		c.mesh, c.version, err = navmesh.Read(data)
	default:
		return parseFused(data)
	}
	return c, err
}

// parseFused reads a .tile file, in which MaNGOS Zero keeps a tile's ground together with its models.
func parseFused(data []byte) (contents, error) {
	c := cursor.New(data)
	c.Tag("MNG0")
	version := strconv.Itoa(c.Count())
	c.Version("tile", version, "1")
	parsed := contents{version: version, surface: surface.ReadFused(c), placements: solid.ReadFused(c)}
	if c.Err() != nil {
		return contents{}, c.Err()
	}
	return parsed, nil
}
