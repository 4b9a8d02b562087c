package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAPasswordIsNeverShown(t *testing.T) {
	path := filepath.Join(t.TempDir(), "realmsmith.toml")
	for url, accepted := range map[string]bool{
		"postgres://me:hunter2@db/realm":                   true,
		"postgresql://db/realm?user=me&password=hunter2":   true,
		"postgres:///realm?host=/run&sslpassword=hunter2":  true,
		"postgres://me:1/hunter2@db/realm":                 false,
		"postgres://me:1?hunter2@db/realm":                 false,
		"postgres://me:a@b/hunter2@db/realm":               false,
		"postgres://me:%hunter2@db/realm":                  false,
		"postgres://db/realm?password=a#hunter2":           false,
		"postgres://db/realm?sslmode=off;password=hunter2": false,
		"host=db dbname=realm password=hunter2":            false,
	} {
		if _, err := SetDatabaseURL(path, url); err != nil {
			t.Fatal(err)
		}
		var shown strings.Builder
		settings, err := Load(path, "")
		if err != nil {
			shown.WriteString(err.Error())
		} else if err := settings.Print(&shown); err != nil || settings.DatabaseURL != url {
			t.Errorf("%s was read as %s, and printed with error %v", url, settings.DatabaseURL, err)
		}
		if (err == nil) != accepted || strings.Contains(shown.String(), "hunter2") {
			t.Errorf("%s gave error %v, and shows as %s", url, err, WithoutPassword(url))
		}
	}
}

func TestSettingTheDatabaseKeepsTheOtherSettings(t *testing.T) {
	path := filepath.Join(t.TempDir(), "realmsmith.toml")
	const greeting = "greeting = '''\r\ndatabase_url = 1'''"
	for _, text := range []string{"\uFEFF" + greeting, "Database_URL = \"postgres://old/\" # note\r\n" + greeting, greeting + "\n'database_url'=''"} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, url := range []string{"postgres://db/realm", ""} {
			changed, err := SetDatabaseURL(path, url)
			settings, loadErr := Load(path, "")
			if !changed || err != nil || loadErr != nil || settings.DatabaseURL != url || settings.Greeting != "database_url = 1" {
				t.Errorf("%q became %q and %q, with errors %v and %v", text, settings.DatabaseURL, settings.Greeting, err, loadErr)
			}
		}
	}
}
