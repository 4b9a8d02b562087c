package engine

import (
	"io"
	"log/slog"
	"strings"
)

// textLog writes a line for each record. What a person has to read and act on gets single quotes, which need no backslashes.
func textLog(to io.Writer, level slog.Leveler) slog.Handler {
	return slog.NewTextHandler(to, &slog.HandlerOptions{Level: level, ReplaceAttr: func(_ []string, attr slog.Attr) slog.Attr {
		if attr.Key == "error" || attr.Key == "problem" {
			return slog.String(attr.Key, strings.ReplaceAll(attr.Value.String(), `"`, "'"))
		}
		return attr
	}})
}
