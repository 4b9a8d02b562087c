package console

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"

	"realmsmith/engine/internal/seam"
)

const keptLines, maxLoggedBytes = 1000, 4000

// Tail keeps the end of the log.
type Tail struct {
	mu    sync.Mutex
	lines []logLine
	count int64
}

type logLine struct {
	Number  int64            `json:"number"`
	Time    int64            `json:"time"`
	Level   string           `json:"level"`
	Message string           `json:"message"`
	Details []seam.NamedText `json:"details"`
}

// Behind returns a handler that passes records on to another, and keeps those that it takes.
func (t *Tail) Behind(next slog.Handler) slog.Handler { return tailHandler{Handler: next, tail: t} }

func (t *Tail) since(number int64) []logLine {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(t.lines), func(line logLine) bool { return line.Number <= number })
}

type tailHandler struct {
	slog.Handler
	tail  *Tail
	attrs []slog.Attr
}

func (h tailHandler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return tailHandler{h.Handler.WithAttrs(attrs), h.tail, slices.Concat(h.attrs, attrs)}
}

func (h tailHandler) WithGroup(name string) slog.Handler {
	return tailHandler{h.Handler.WithGroup(name), h.tail, h.attrs}
}

func (h tailHandler) Handle(ctx context.Context, record slog.Record) error {
	line := logLine{Time: record.Time.UnixMilli(), Level: strings.ToLower(record.Level.String()), Message: clip(record.Message), Details: []seam.NamedText{}}
	for _, attr := range slices.AppendSeq(slices.Clone(h.attrs), record.Attrs) {
		line.Details = append(line.Details, seam.NamedText{Name: attr.Key, Value: clip(attr.Value.Resolve().String())})
	}
	t := h.tail
	t.mu.Lock()
	t.count++
	line.Number = t.count
	t.lines = append(t.lines[max(0, len(t.lines)+1-keptLines):], line)
	t.mu.Unlock()
	return h.Handler.Handle(ctx, record)
}

func clip(text string) string {
	if len(text) > maxLoggedBytes {
		return fmt.Sprint(strings.ToValidUTF8(text[:maxLoggedBytes], ""), "…")
	}
	return text
}
