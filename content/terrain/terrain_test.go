package terrain_test

import (
	"log/slog"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"realmsmith/content/terrain"
)

func onGround(x, y float32) terrain.Point { return terrain.Point{X: x, Y: y, Z: groundHeight} }

var (
	beforeWall, behindWall, besideWall = onGround(-90, -100), onGround(-110, -100), onGround(-110, -150)
	oneEnd, innerCorner, otherEnd      = onGround(-185, -195), onGround(-180, -180), onGround(-165, -175)
)

func open(t *testing.T, files folder, wait bool) (*terrain.Map, *strings.Builder) {
	t.Helper()
	var log strings.Builder
	opened, err := terrain.Open(files.write(t), terrain.Options{Log: slog.New(slog.NewTextHandler(&log, nil)), Wait: wait})
	must(t, err)
	return opened.NewQuery().Map(0), &log
}

func TestEveryFormatGivesTheSameLandscape(t *testing.T) {
	for name, files := range formats {
		t.Run(name, func(t *testing.T) {
			m, log := open(t, files, true)
			if height, known := m.Ground(beforeWall.Raised(5)); !known || height != groundHeight {
				t.Errorf("the ground is at %v (%v)", height, known)
			}
			if lava, found := m.Liquid(beforeWall); !found || lava.Kind.String() != "magma" || lava.Level != lavaLevel {
				t.Errorf("the liquid is %+v (%v)", lava, found)
			}
			if m.CanSee(beforeWall, behindWall) || !m.CanSee(beforeWall, besideWall) {
				t.Error("the wall is not where it should be")
			}
			path := m.Path(oneEnd, otherEnd)
			if len(path) != 2 || path[0].Distance(innerCorner) > 1 || path[1].Distance(otherEnd) > 0.1 {
				t.Errorf("the path is %v", path)
			}
			if log.Len() > 0 {
				t.Error(log)
			}
		})
	}
}

func TestADungeonIsOneModelWithNoTiles(t *testing.T) {
	const version, untiled = "VMAP_7.0", uint8(0)
	tree := pack(version, untiled, "NODE", noBounds, 0, 0, "GOBJ", placement("Wall.wmo"))
	m, _ := open(t, folder{"vmaps/000.vmtree": tree, "vmaps/Wall.wmo.vmo": modelFile(version)}, true)
	if m.CanSee(beforeWall, behindWall) || !m.CanSee(beforeWall, besideWall) {
		t.Error("the wall is not where it should be")
	}
}

func TestABadFolderIsRefusedAndTheOldOneStays(t *testing.T) {
	for want, files := range map[string]folder{
		`0003232.map: map version "z9.9" is not supported`:             {"maps/0003232.map": heightFile("z9.9")},
		`000_32_32.vmtile: vmap version "VMAP_9.0" is not supported`:   {"vmaps/000_32_32.vmtile": placementFile("VMAP_9.0", "Wall")},
		`Wall.vmo: vmap version "VMAP_6.0" is not supported`:           {"vmaps/Wall.vmo": modelFile("VMAP_6.0")},
		`0003232.mmtile: mmap version "15" is not supported`:           {"mmaps/0003232.mmtile": meshFile(15)},
		`t_0_32_32.tile: tile version "2" is not supported (known: 1)`: {"tiles/t_0_32_32.tile": fusedFile(2)},
		"0003232.mmtile: the file is cut short":                        {"mmaps/0003232.mmtile": meshFile(8)[:200]},
		"0003232.map: the file is cut short":                           {"maps/0003232.map": nil},
		"describe the same thing":                                      {"maps/0003232.map": heightFile("z1.4"), "maps/00003232.map": heightFile("v1.5")},
		"holds no terrain":                                             {"0003232.map": heightFile("z1.4")},
	} {
		data := folder{"terrain/old": nil}.write(t)
		_, err := terrain.Stage(t.Context(), files.write(t), filepath.Join(data, "terrain"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		if left, _ := filepath.Glob(filepath.Join(data, "*", "*")); !slices.Equal(left, []string{filepath.Join(data, "terrain", "old")}) {
			t.Errorf("after %s the data folder has %v", want, left)
		}
	}
}

func TestAMissingModelIsOneWarningAndItsTileStillLoads(t *testing.T) {
	files := maps.Clone(formats["VMaNGOS"])
	delete(files, "vmaps/Wall.wmo.vmo")
	files["vmaps/000_32_33.vmtile"] = files["vmaps/000_32_32.vmtile"]
	target := filepath.Join(t.TempDir(), "terrain")
	staged, err := terrain.Stage(t.Context(), files.write(t), target)
	must(t, err)
	must(t, staged.Install())
	must(t, staged.Close())
	if _, err := os.Stat(filepath.Join(target, "maps", "0003232.map")); err != nil || !strings.Contains(staged.String(), "no floors: Wall.wmo.vmo") {
		t.Errorf("%v; the report is:\n%s", err, staged)
	}
	m, log := open(t, files, true)
	m.Ground(onGround(-600, -100))
	if _, known := m.Ground(beforeWall); !known || !m.CanSee(beforeWall, behindWall) {
		t.Error("the tile is not as it would be with no wall")
	}
	if strings.Count(log.String(), "\n") != 1 || !strings.Contains(log.String(), "level=WARN") {
		t.Errorf("the log has:\n%s", log)
	}
}

func TestAWaitingQueryLoadsItsTile(t *testing.T) {
	for _, files := range formats {
		opened, err := terrain.Open(files.write(t), terrain.Options{Log: slog.New(slog.DiscardHandler)})
		must(t, err)
		if height, known := opened.NewWaitingQuery().Map(0).Ground(beforeWall); !known || height != groundHeight {
			t.Errorf("the ground is at %v (%v)", height, known)
		}
	}
}

func TestAQuestionDoesNotWaitForItsTile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, _ := open(t, formats["VMaNGOS"], false)
		if _, known := m.Ground(beforeWall); known {
			t.Error("the first question read the disk")
		}
		synctest.Wait()
		if _, known := m.Ground(beforeWall); !known {
			t.Error("the tile was never loaded")
		}
	})
}

func TestWithNoTerrainWaysAreStraightAndLevel(t *testing.T) {
	m := (*terrain.Terrain)(nil).NewQuery().Map(0)
	spot := m.RandomPoint(oneEnd, 10, rand.New(rand.NewPCG(1, 2)))
	if !slices.Equal(m.Path(oneEnd, otherEnd), []terrain.Point{otherEnd}) || spot.Z != oneEnd.Z || spot.Distance(oneEnd) > 10 {
		t.Errorf("the path is %v and the spot %v", m.Path(oneEnd, otherEnd), spot)
	}
}

// A panic here would end the server, since tiles load on a goroutine of their own.
func TestDamagedFilesAreRefusedOrHarmless(t *testing.T) {
	random, refused := rand.New(rand.NewPCG(3, 4)), 0
	names := slices.Sorted(maps.Keys(formats["VMaNGOS"]))
	dir := formats["VMaNGOS"].write(t)
	for range 300 {
		name := names[random.IntN(len(names))]
		whole := formats["VMaNGOS"][name]
		damaged := slices.Clone(whole)
		damaged[random.IntN(len(damaged))] = byte(random.Uint32())
		must(t, os.WriteFile(filepath.Join(dir, name), damaged, 0o644))
		var log strings.Builder
		if opened, err := terrain.Open(dir, terrain.Options{Log: slog.New(slog.NewTextHandler(&log, nil)), Wait: true}); err == nil {
			m := opened.NewQuery().Map(0)
			m.Path(oneEnd, otherEnd)
			m.RandomPoint(oneEnd, 30, random)
			m.CanSee(beforeWall, behindWall)
		}
		refused += strings.Count(log.String(), "cannot read")
		must(t, os.WriteFile(filepath.Join(dir, name), whole, 0o644))
	}
	if refused == 0 {
		t.Error("no damage was noticed")
	}
}
