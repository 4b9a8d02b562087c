package script

import (
	"context"
	"log/slog"
	"strings"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/script/modules"
)

var consoleLevels = map[string]slog.Level{
	"debug": slog.LevelDebug, "log": slog.LevelInfo, "info": slog.LevelInfo, "warn": slog.LevelWarn, "error": slog.LevelError,
}

const consoleTypes = `
/** Writes to the server's log, with the pack and line of the call. */
declare const console: Record<"debug" | "log" | "info" | "warn" | "error", (...values: unknown[]) => void>;
`

func (h *Host) installConsole() {
	console := h.rt.NewObject()
	for name, level := range consoleLevels {
		must(console.Set(name, func(call goja.FunctionCall) goja.Value {
			h.print(level, call.Arguments)
			return nil
		}))
	}
	must(h.rt.Set("console", console))
}

func (h *Host) print(level slog.Level, values []goja.Value) {
	// A module's top level runs in every runtime; one of them speaks for all.
	if h.loading != nil && !h.LogsLoading {
		return
	}
	if h.quotas.logLines++; h.quotas.logLines > maxLogLinesPerTick {
		if h.quotas.logLines == maxLogLinesPerTick+1 {
			h.Log.Warn("scripts are logging too fast; the rest of this tick's lines are dropped")
		}
		return
	}
	var at modules.Location
	for _, frame := range h.rt.CaptureCallStack(0, nil) {
		if modules.IsModule(frame.SrcName()) {
			at = modules.Locate(frame)
			break
		}
	}
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = h.inspect(value)
	}
	if from := h.running().handler; from != nil && from.evaluation.isAwaited() {
		if printed := &from.evaluation.printed; len(*printed) < maxLogLinesPerTick {
			*printed = append(*printed, strings.Join(words, " "))
		}
		return
	}
	h.Log.Log(context.Background(), level, strings.Join(words, " "), "pack", modules.PackOf(at.File), "at", at.String())
}

// inspect shows a value as a person would want to read it.
func (h *Host) inspect(value goja.Value) string {
	object, isObject := value.(*goja.Object)
	if !isObject {
		return shorten(value)
	}
	if found := asHandle(object); found != nil {
		return found.String()
	}
	if class := object.ClassName(); class == "Object" || class == "Array" {
		if text, err := object.MarshalJSON(); err == nil {
			return shorten(h.rt.ToValue(string(text)))
		}
	}
	return shorten(object.ToString())
}
