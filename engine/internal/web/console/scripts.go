package console

import (
	"io/fs"
	"maps"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"realmsmith/content"
	"realmsmith/engine/internal/game"
	"realmsmith/engine/internal/seam"
	"realmsmith/scripts"
)

const (
	// excerptMargin is how many lines are shown on each side of an error's.
	excerptMargin  = 4
	maxLoadErrors  = 50
	maxSourceBytes = 4 << 20
)

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

func (c *Console) status(*call) (any, error) {
	status := c.Game.Status()
	var packs []object
	for _, pack := range status.Packs {
		needs := map[string]string{}
		for _, dependency := range pack.Dependencies {
			needs[dependency.Name] = dependency.Versions
		}
		packs = append(packs, object{"name": pack.Name, "version": pack.Version, "needs": needs, "folder": pack.Origin})
	}
	var lastReload object
	if last := status.LastReload; !last.At.IsZero() {
		lastReload = object{"time": last.At.UnixMilli(), "ok": last.Err == nil, "tookMs": milliseconds(last.Took), "pausedMs": milliseconds(last.Paused)}
	}
	return object{
		"realm": c.RealmName, "imported": c.Game.Catalog().Imported(), "tickMs": milliseconds(c.Tick), "players": c.countPlayers(),
		"packs": packs, "loaded": status.LoadedAt.UnixMilli(), "lastReload": lastReload, "errors": len(status.Faults) + len(loadErrors(status)),
	}, nil
}

func (c *Console) reload(r *call) (any, error) {
	c.record(r, "asked for a reload")
	reloaded, err := c.Game.Reload()
	if err != nil {
		return nil, refuse(http.StatusUnprocessableEntity, "%w", err)
	}
	return object{"changed": reloaded.Changed, "tookMs": milliseconds(reloaded.Took)}, nil
}

// scriptError is an error of the running code, or with no Hook one that keeps the files from loading.
type scriptError struct {
	Time    int64         `json:"time"`
	Hook    string        `json:"hook"`
	Message string        `json:"message"`
	File    string        `json:"file"`
	Line    int           `json:"line"`
	Column  int           `json:"column"`
	Stack   []seam.Source `json:"stack"`
	// Excerpt is the source around Line, from FirstLine on.
	Excerpt   []string `json:"excerpt"`
	FirstLine int      `json:"firstLine"`
}

// Errors of scripts and of data files alike begin with their place.
var placedError = regexp.MustCompile(`^(.+?):(\d+)(?::(\d+))?: (.*)$`)

func loadErrors(status game.Status) (found []scriptError) {
	if status.LastReload.Err == nil {
		return nil
	}
	for line := range strings.SplitSeq(status.LastReload.Err.Error(), "\n") {
		failure := scriptError{Time: status.LastReload.At.UnixMilli(), Message: line}
		if match := placedError.FindStringSubmatch(line); match != nil {
			failure.File, failure.Message = match[1], match[4]
			failure.Line, _ = strconv.Atoi(match[2])
			failure.Column, _ = strconv.Atoi(match[3]) // 0 if there is none
		}
		found = append(found, failure)
	}
	return found[:min(len(found), maxLoadErrors)]
}

func (c *Console) listErrors(*call) (any, error) {
	status := c.Game.Status()
	found := list(loadErrors(status))
	if len(found) > 0 {
		packs := c.packsOnDisk()
		for i := range found {
			found[i].File = nameInPack(packs, found[i].File)
			text, _ := readSource(packs, found[i].File)
			found[i].quote(text)
		}
	}
	for _, fault := range slices.Backward(status.Faults) {
		failure := scriptError{Time: fault.At.UnixMilli(), Hook: fault.Hook, Message: fault.Message, File: fault.File, Line: fault.Line, Column: fault.Column}
		for _, frame := range fault.Stack {
			failure.Stack = append(failure.Stack, seam.Source{File: frame.File, Line: frame.Line})
		}
		// The file may have changed since it was loaded.
		text, _ := status.Bundle.Source(fault.File)
		failure.quote(text)
		found = append(found, failure)
	}
	return found, nil
}

func (e *scriptError) quote(text string) {
	e.Stack, e.Excerpt = list(e.Stack), []string{}
	if lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n"); text != "" && e.Line > 0 && e.Line <= len(lines)+1 {
		e.FirstLine = max(1, e.Line-excerptMargin)
		for _, line := range lines[e.FirstLine-1 : min(len(lines), e.Line+excerptMargin)] {
			e.Excerpt = append(e.Excerpt, clip(strings.TrimSuffix(line, "\r")))
		}
	}
}

// packsOnDisk include a new one that does not load yet. While a manifest is broken, they are the running ones.
func (c *Console) packsOnDisk() []*content.Pack {
	if packs, err := content.FindPacks(scripts.Builtin, c.PacksDir); err == nil {
		return slices.Collect(maps.Values(packs))
	}
	return c.Game.Status().Packs
}

// nameInPack turns the path of a data file into the form that scripts have: "ogres/data/creatures.toml".
func nameInPack(packs []*content.Pack, file string) string {
	for _, pack := range packs {
		if rest, within := strings.CutPrefix(file, filepath.Clean(pack.Origin)+string(filepath.Separator)); within && pack.Origin != "" {
			return pack.Name + "/" + filepath.ToSlash(rest)
		}
	}
	return file
}

// sourcePath leaves out whatever else lies in a pack's folder, such as a repository or a file of keys.
var sourcePath = regexp.MustCompile(`(?i)^(pack\.toml|(data|scripts)(/[^./\\][^/\\]*)+\.(toml|m?[jt]s))$`)

func readSource(packs []*content.Pack, file string) (string, bool) {
	name, within, _ := strings.Cut(file, "/")
	index := slices.IndexFunc(packs, func(pack *content.Pack) bool { return pack.Name == name })
	if index < 0 || !sourcePath.MatchString(within) {
		return "", false
	}
	if info, err := fs.Stat(packs[index].Files, within); err != nil || info.Size() > maxSourceBytes {
		return "", false
	}
	text, err := fs.ReadFile(packs[index].Files, within)
	return string(text), err == nil
}

func (c *Console) source(r *call) (any, error) {
	text, found := readSource(c.packsOnDisk(), r.FormValue("file"))
	if !found {
		return nil, missing("no pack has the script or data file %q", r.FormValue("file"))
	}
	return object{"text": text}, nil
}
