// Package terrain answers questions about the ground from the files that the MaNGOS extractors write:
// heights, liquids and areas, lines of sight, and paths.
package terrain

import (
	"cmp"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"
	"weak"

	"realmsmith/content/terrain/internal/geo"
	"realmsmith/content/terrain/internal/navmesh"
	"realmsmith/content/terrain/internal/solid"
	"realmsmith/content/terrain/internal/surface"
)

// idleTime is how long a tile stays in memory, at the least, after the last question about it.
const idleTime = 30 * time.Minute

// Options say how tiles are loaded.
type Options struct {
	// Log hears of the files that turn out to be missing or corrupt.
	Log *slog.Logger
	// Wait makes a question wait for its tiles, so that a test's answers do not depend on the disk's speed.
	Wait bool
}

// Terrain is a folder of terrain. Any goroutine may use it, through a Query of its own. A nil one knows nothing.
type Terrain struct {
	options Options
	// maps does not change after Open.
	maps map[uint32]map[geo.Key]*slot

	// loading lets one tile load at a time, and guards the rest.
	loading   sync.Mutex
	models    map[string]*sharedModel
	lastSweep time.Time
}

// slot is a tile that has files, whether or not it is in memory.
type slot struct {
	files []file
	tile  atomic.Pointer[tile]
	// asked is set from the start of a load until the tile is dropped, and used by each question.
	asked, used atomic.Bool
}

// tile never changes, and any of its parts may be nil.
type tile struct {
	surface *surface.Surface
	scene   *solid.Scene
	mesh    *navmesh.Tile
}

// sharedModel stays in memory for as long as a tile places it.
type sharedModel struct {
	file
	loaded weak.Pointer[solid.Model]
	// unusable is set once the log has heard that it is missing or corrupt.
	unusable bool
}

// Open lists a folder's files. They are read when a question needs them.
func Open(dir string, options Options) (*Terrain, error) {
	files, err := listFolder(dir)
	if err != nil {
		return nil, err
	}
	t := &Terrain{options: options, maps: map[uint32]map[geo.Key]*slot{}, models: map[string]*sharedModel{}, lastSweep: time.Now()}
	for _, f := range files {
		if f.kind == modelFile {
			t.models[f.name] = &sharedModel{file: f}
			continue
		}
		if t.maps[f.mapID] == nil {
			t.maps[f.mapID] = map[geo.Key]*slot{}
		}
		slots := t.maps[f.mapID]
		if slots[f.key] == nil {
			slots[f.key] = &slot{}
		}
		slots[f.key].files = append(slots[f.key].files, f)
	}
	return t, nil
}

// fetch returns a slot's tile, or starts to load it and returns nil.
func (t *Terrain) fetch(s *slot) *tile {
	if !s.used.Load() {
		s.used.Store(true)
	}
	if loaded := s.tile.Load(); loaded != nil {
		return loaded
	}
	if t.options.Wait {
		return t.load(s)
	}
	if !s.asked.Swap(true) {
		go t.load(s)
	}
	return nil
}

// load leaves out what it cannot read: the rest of the tile is still of use.
func (t *Terrain) load(s *slot) *tile {
	t.loading.Lock()
	defer t.loading.Unlock()
	if loaded := s.tile.Load(); loaded != nil {
		return loaded
	}
	t.dropIdleTiles()
	made := &tile{}
	for _, f := range s.files {
		parsed, _, err := f.read()
		if err != nil {
			t.options.Log.Error("cannot read a terrain file", "error", err)
		}
		made.surface, made.mesh = cmp.Or(made.surface, parsed.surface), cmp.Or(made.mesh, parsed.mesh)
		if made.scene == nil && len(parsed.placements) > 0 {
			made.scene = t.furnish(parsed.placements)
		}
	}
	s.tile.Store(made)
	return made
}

func (t *Terrain) furnish(placements []solid.Placement) *solid.Scene {
	for i := range placements {
		if p := &placements[i]; p.Name != "" {
			p.Model = t.model(p.Name)
		}
	}
	return solid.NewScene(placements)
}

func (t *Terrain) model(placed string) *solid.Model {
	shared := t.models[modelName(placed)]
	if shared == nil {
		t.options.Log.Warn("a terrain model is missing; it hides nobody and has no floors", "model", placed)
		t.models[modelName(placed)] = &sharedModel{unusable: true}
		return nil
	}
	if model := shared.loaded.Value(); model != nil || shared.unusable {
		return model
	}
	parsed, _, err := shared.read()
	if err != nil {
		t.options.Log.Error("cannot read a terrain file", "error", err)
	}
	shared.loaded, shared.unusable = weak.Make(parsed.model), err != nil
	return parsed.model
}

// dropIdleTiles forgets the tiles that nobody has asked about since it last did. A question under way keeps its own.
func (t *Terrain) dropIdleTiles() {
	if time.Since(t.lastSweep) < idleTime {
		return
	}
	t.lastSweep = time.Now()
	for _, slots := range t.maps {
		for _, s := range slots {
			if !s.used.Swap(false) && s.tile.Swap(nil) != nil {
				s.asked.Store(false)
			}
		}
	}
}
