package terrain_test

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// These write one small landscape in each core's format, as its source describes it. In tile 32, 32 of map 0,
// lava 2 yards deep covers flat ground, a wall runs along x = -100, and the walkable part is shaped like an L.
const (
	groundHeight, lavaLevel = 10, 12
	mapEdge                 = 32 * 1600.0 / 3
	corners, cells, chunks  = 129 * 129, 128 * 128, 16 * 16
)

// pack writes an int as 32 bits, a float64 as a float32, and all else as it is.
func pack(values ...any) (data []byte) {
	for _, value := range values {
		switch v := value.(type) {
		case int:
			value = uint32(v)
		case float64:
			value = float32(v)
		case string:
			value = []byte(v)
		}
		var err error
		if data, err = binary.Append(data, binary.LittleEndian, value); err != nil {
			panic(err)
		}
	}
	return data
}

func repeated[T any](value T, count int) []T { return slices.Repeat([]T{value}, count) }

func heightFile(version string) []byte {
	const flat, uniformLiquid, magma = 1, uint8(3), 1
	header, liquidKind := pack("MAPS", version), pack(uint8(0), uint16(magma))
	switch version {
	case "z1.4":
		liquidKind = pack(uint8(magma), uint16(0))
	case "z1.5", "v1.5":
		header = pack(header, 5875)
	}
	area := pack("AREA", uint16(1), uint16(7))
	heights := pack("MHGT", flat, float32(groundHeight), float32(groundHeight))
	liquid := pack("MLIQ", uniformLiquid, liquidKind, []uint8{0, 0, 128, 128}, float32(lavaLevel))
	at := len(header) + 32
	return pack(header, at, len(area), at+len(area), len(heights), at+len(area)+len(heights), len(liquid), 0, 0, area, heights, liquid)
}

var (
	wallVertices  = pack(4, []float32{0, -10, 0, 0, 10, 0, 0, 10, 30, 0, -10, 30})
	wallTriangles = pack(2, []uint32{0, 1, 2, 0, 2, 3})
	noBounds      = make([]float32, 6)
)

func placementFile(version, model string) []byte { return pack(version, 1, placement(model)) }

func placement(model string) []byte {
	return pack(0, uint16(0), 1, []float32{mapEdge + 100, mapEdge + 100, 0, 0, 0, 0, 1}, len(model), model, 0)
}

func modelFile(version string) []byte {
	emptyTree := pack(noBounds, 0, 0)
	room := pack(noBounds, 0, 0, "VERT", len(wallVertices), wallVertices, "TRIM", len(wallTriangles), wallTriangles, "MBIH", emptyTree, "LIQU", 0)
	return pack(version, "WMOD", 8, 1, "GMOD", 1, room, "GBIH", emptyTree)
}

func fusedFile(version int) []byte {
	const yes, no, magma, building = uint8(1), uint8(0), uint8(3), uint8(1)
	ground := pack(yes, no, corners, repeated[float32](groundHeight, corners), cells, repeated[float32](groundHeight, cells), make([]uint16, 2*chunks))
	liquid := pack(yes, corners, repeated[float32](lavaLevel, corners), cells, repeated(yes, cells), cells, repeated(magma, cells), 0, 0)
	model := pack(building, 1, 1, 0, 0, no, wallVertices, wallTriangles, 2, []uint16{0, 0}, 0)
	placement := pack([]float32{-100, -100, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 1}, noBounds, 0, 0)
	return pack("MNG0", version, 32, 32, ground, liquid, 1, model, 1, placement)
}

// meshFile has three squares of 20 yards, around the inner corner at -180, -180.
func meshFile(version int) []byte {
	const links, linkSize = 4, 16
	var vertices, reliefs []byte
	for i := range 9 {
		vertices = pack(vertices, float32(-200+20*(i%3)), float32(groundHeight), float32(-200+20*(i/3)))
	}
	square := func(first uint16, beyond ...uint16) []byte {
		reliefs = pack(reliefs, 0, 0, []uint8{0, 2, 0, 0})
		return pack(0, []uint16{first, first + 3, first + 4, first + 1, 0, 0}, beyond, []uint16{0, 0, 1}, []uint8{4, 0})
	}
	polygons := pack(square(0, 0, 0, 2, 0), square(1, 1, 3, 0, 0), square(4, 0, 0, 0, 2))
	header := pack("VAND", 7, 0, 0, 0, 0, []uint32{3, 9, links, 3, 0, 2, 0, 0}, 3, 1.5, 0.2, 1.8, []float32{-200, 0, -200, -160, 20, -160}, 1.0)
	body := pack(header, vertices, polygons, make([]byte, links*linkSize), reliefs, []uint8{0, 1, 2, 0, 0, 2, 3, 0})
	return pack("PAMM", 7, version, len(body), 1, body)
}

type folder map[string][]byte

var formats = map[string]folder{
	"older MaNGOS": {
		"maps/0003232.map": heightFile("z1.3"), "mmaps/0003232.mmtile": meshFile(4),
		"vmaps/000_32_32.vmtile": placementFile("VMAP_5.0", "Wall.wmo"), "vmaps/Wall.wmo.vmo": modelFile("VMAP_5.0"),
	},
	"VMaNGOS": {
		"maps/0003232.map": heightFile("z1.4"), "mmaps/0003232.mmtile": meshFile(6),
		"vmaps/000_32_32.vmtile": placementFile("VMAP_7.0", "Wall.wmo"), "vmaps/Wall.wmo.vmo": modelFile("VMAP_7.0"),
	},
	"CMaNGOS, in capitals": {
		"MAPS/0003232.MAP": heightFile("z1.4"), "MMAPS/0003232.MMTILE": meshFile(8),
		"VMAPS/000_32_32.VMTILE": placementFile("VMAP_7.0", "Wall.m2\x00"), "VMAPS/WALL.M2": modelFile("VMAP_7.0"),
	},
	"MaNGOS Zero with vmaps": {
		"maps/00003232.map": heightFile("z1.5"), "mmaps/00003232.mmtile": meshFile(5),
		"vmaps/0000_32_32.vmtile": placementFile("VMAP_4.0", "Wall.wmo"), "vmaps/Wall.wmo.vmo": modelFile("VMAP_4.0"),
	},
	"MaNGOS Zero with tiles": {
		"maps/00003232.map": heightFile("v1.5"), "tiles/t_0_32_32.tile": fusedFile(1), "mmaps/00003232.mmtile": meshFile(5),
	},
	"MaNGOS Zero with only tiles": {"tiles/t_0_32_32.tile": fusedFile(1), "mmaps/00003232.mmtile": meshFile(5)},
}

func (f folder) write(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for name, data := range f {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, data, 0o644))
	}
	return dir
}
