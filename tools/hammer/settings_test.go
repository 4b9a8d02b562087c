package hammer

import (
	"os"
	"path/filepath"
	"testing"
)

func TestItsOwnServerTakesTheTuningButNotTheRealmsDatabase(t *testing.T) {
	data, scratch := t.TempDir(), t.TempDir()
	settings := "\uFEFFdatabase_url = 'postgres://127.0.0.1/realm'\r\nTick_ms = 25\r\npacket_log = 'packets'\r\n"
	if err := os.WriteFile(filepath.Join(data, settingsFile), []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := shareContent(data, scratch); err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(filepath.Join(scratch, settingsFile)); string(got) != "Tick_ms = 25\n" {
		t.Errorf("its settings are %q (%v)", got, err)
	}
}
