package hammer

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const settingsFile = "realmsmith.toml"

// tuning are the settings that bear on a server's cost. The others may lead to the real realm's database, cluster or files.
var tuning = strings.Fields(`experience_rate drop_rate money_rate max_message_kb max_messages_per_second check_movement
	seed workers tick_ms view_distance script_budget_ms send_queue_kb shed_percent compress_from_bytes cut_back huge_pages
	tcp_no_delay`)

// copyTuning gives the scratch folder those of a data folder's settings that are safe to share.
func copyTuning(data, scratch string) error {
	path := filepath.Join(data, settingsFile)
	raw, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	var settings map[string]any
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), raw)
	if err := errors.Join(err, toml.Unmarshal(text, &settings)); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	maps.DeleteFunc(settings, func(key string, _ any) bool { return !slices.Contains(tuning, strings.ToLower(key)) })
	if text, err = toml.Marshal(settings); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(scratch, settingsFile), text, 0o600)
}
