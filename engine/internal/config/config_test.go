package config

import (
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
)

const sample = `# Each kind of key.
proxies = ["10.0.0.2", "fd00::/8"]
realm_name = "Zoë's realm"
greeting = """
Hello
there"""

login_address = ":3725"
world_address = "[::]:0"
http_address = "localhost:81"
public_address = "realm.example.org"
send_queue_kb = 256
packet_log = "logs/packets.jsonl"
log_level = "debug"
watch = false
seed = 7
cut_back = false
huge_pages = false
shed_percent = 50
compress_from_bytes = 1000
tcp_no_delay = false
workers = 3
tick_ms = 20
script_budget_ms = 1_000
view_distance = 90.5
roles = ["World", "realm"]
maps = [0, 36]
nats_url = "tls://a:4222,nats://[::1]"
other_realms = ["postgres://b/away"]
`

func load(t *testing.T, text string) (Config, error) {
	path := filepath.Join(t.TempDir(), "realmsmith.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(path, "data")
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	data, usual := absolute(t, "data"), Default()
	want := Config{
		Proxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.2/32"), netip.MustParsePrefix("fd00::/8")},
		Rates:   usual.Rates, Limits: usual.Limits, StopWarning: usual.StopWarning, StopTimeout: usual.StopTimeout, BackupsKept: usual.BackupsKept,
		RealmName: "Zoë's realm", Greeting: "Hello\nthere", LoginAddress: ":3725", WorldAddress: "[::]:0",
		HTTPAddress: "localhost:81", PublicAddress: "realm.example.org", SendQueueBytes: 256 << 10,
		PacketLog: filepath.Join(data, "logs", "packets.jsonl"), LogLevel: slog.LevelDebug, Seed: 7, Workers: 3,
		Tick: 20 * time.Millisecond, ScriptBudget: time.Second, ViewDistance: 90.5, ShedPercent: 50, CompressFrom: 1000,
		Cluster: Cluster{
			Roles: World | Realm, Maps: []uint32{0, 36}, Lease: usual.Cluster.Lease, NATS: NATS{URL: "tls://a:4222,nats://[::1]"},
			OtherRealms: []string{"postgres://b/away"},
		},
	}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"clean":        sample,
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"UTF-16":       utf16,
		"letter case":  strings.NewReplacer("seed", "Seed", "debug", "DEBUG").Replace(sample),
	} {
		if got, err := load(t, text); !reflect.DeepEqual(got, want) || err != nil {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestMissingKeysKeepTheirDefaults(t *testing.T) {
	want := Default()
	want.ViewDistance, want.PacketLog = 60, filepath.Join(t.TempDir(), "packets")
	if got, err := load(t, "view_distance = 60\npacket_log = '"+want.PacketLog+"'"); !reflect.DeepEqual(got, want) || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for line, want := range map[string]string{
		`realm_nmae = "x"`:             `unknown key "realm_nmae"; did you mean realm_name?`,
		`proxies = ["proxy"]`:          "proxies must be a list of addresses",
		`roles = "world"`:              "roles must be a list",
		`roles = ["wrold"]`:            "roles must be among login",
		`maps = [-1]`:                  "maps must be a list of the numbers of maps",
		`nats_url = "nats://a:b/c@d"`:  "nats_url must be a URL",
		`other_realms = ["away"]`:      "other_realms must be a URL",
		`[server]`:                     "unknown section [server]",
		`workers = "4"`:                "workers must be a whole number from 1 to 64",
		`workers = 0`:                  "workers must be a whole number from 1 to 64",
		`workers.count = 1`:            "workers must be a whole number",
		`tick_ms = 12.5`:               "tick_ms must be a whole number",
		`view_distance = nan`:          "view_distance must be a number from 25 to 500",
		`watch = "no"`:                 "watch must be true or false",
		`realm_name = ""`:              "realm_name must be 1 to 64 characters",
		"realm_name = \"Zo\xeb\"":      "realm_name must be saved as UTF-8",
		`log_level = "loud"`:           "log_level must be",
		`login_address = 3724`:         "login_address must be text",
		`login_address = "3724"`:       "login_address must be HOST:PORT",
		`world_address = ":70000"`:     "world_address must be HOST:PORT",
		`public_address = "0.0.0.0"`:   "public_address must be",
		`public_address = "a:0"`:       "public_address must be",
		`public_address = "http://a/"`: "public_address must be",
		`packet_log = "C:\temp\new"`:   "packet_log must not hold a control character",
		`SEED = 2`:                     "seed is already set on line 2",
		`seed = 2`:                     "toml: key seed is already defined",
		`realm_name = Bare`:            "toml: ",
	} {
		_, err := load(t, "# A comment.\nseed = 1\n\n"+line+"\n")
		if err == nil || !strings.Contains(err.Error(), "realmsmith.toml:4: "+want) {
			t.Errorf("%s: got error %v, want %q on line 4", line, err, want)
		}
	}
}

func absolute(t *testing.T, path string) string {
	path, err := filepath.Abs(path)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestPrintedSettingsReadBackTheSame(t *testing.T) {
	for _, text := range []string{"", sample} {
		want, err := load(t, text)
		var printed strings.Builder
		if err != nil || want.Print(&printed) != nil {
			t.Fatal(err)
		}
		if got, err := load(t, printed.String()); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v from:\n%s", got, err, &printed)
		}
	}
}
