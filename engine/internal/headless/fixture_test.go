package headless

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"realmsmith/content"
	"realmsmith/engine/internal/saved"
	"realmsmith/netcore/msg"
)

// fixture is a world with one player, and a pack "mod" that a test rewrites.
type fixture struct {
	*World
	t   testing.TB
	dir string
	// base is nil for the starter world.
	base *content.Base
	log  bytes.Buffer
}

const (
	modManifest = "name = \"mod\"\nversion = \"1.0.0\"\n[dependencies]\nstarter = \"*\"\n"
	// bareImports fills line 1, so that a test's source starts on line 2.
	bareImports = `import { behavior, collection, content, defineState, events, extend, hook, said, summon, topic } from "realmsmith";`
	testBudget  = time.Second
)

// startBare runs a script on the engine alone, without the built-in rules.
func startBare(t testing.TB, source string) *fixture {
	t.Helper()
	f := &fixture{t: t, dir: t.TempDir()}
	if err := os.CopyFS(f.dir, os.DirFS("testdata/bare")); err != nil {
		t.Fatal(err)
	}
	f.writeMain(source)
	return f.start()
}

func (f *fixture) start() *fixture {
	f.t.Helper()
	f.write("mod/pack.toml", modManifest)
	var err error
	if f.World, err = New(Setup{Base: f.base, PacksDir: f.dir, Budget: testBudget, Log: slog.New(slog.NewTextHandler(&f.log, nil))}); err != nil {
		f.t.Fatal(err)
	}
	f.t.Cleanup(func() { f.check(f.Close()) })
	f.join("Ada", saved.GameMaster)
	return f
}

func (f *fixture) join(name string, access saved.Access) int {
	f.t.Helper()
	client, err := f.Join(&saved.Character{Name: name, Race: 1, Class: 1}, access, nil)
	f.check(err)
	return client
}

func (f *fixture) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatalf("%v\n%s", err, &f.log)
	}
}

func (f *fixture) write(name, text string) {
	f.t.Helper()
	path := filepath.Join(f.dir, name)
	f.check(os.MkdirAll(filepath.Dir(path), 0o750))
	f.check(os.WriteFile(path, []byte(text), 0o600))
}

func (f *fixture) writeMain(source string) { f.write("mod/scripts/main.js", bareImports+source) }

func (f *fixture) reload(source string) {
	f.t.Helper()
	f.writeMain(source)
	_, err := f.Reload()
	f.check(err)
}

func (f *fixture) say(text string) {
	f.t.Helper()
	f.check(f.SendMessage(0, chatLine(text)))
}

func chatLine(text string) msg.Message {
	return &msg.ClientMessageChat{Type: msg.ChatTypeSay, Language: msg.LanguageCommon, Text: text}
}

var printedLine = regexp.MustCompile(`msg=("(?:[^"\\]|\\.)*"|\S+) pack=`)

// ask says something and returns what scripts printed in answer.
func (f *fixture) ask(text string) string {
	f.t.Helper()
	from := f.log.Len()
	f.say(text)
	var printed []string
	for _, match := range printedLine.FindAllStringSubmatch(f.log.String()[from:], -1) {
		printed = append(printed, strings.ReplaceAll(strings.Trim(match[1], `"`), `\"`, `"`))
	}
	return strings.Join(printed, "\n")
}

func (f *fixture) expectAnswer(question, want string) {
	f.t.Helper()
	if got := f.ask(question); got != want {
		f.t.Fatalf("%q was answered with %q, want %q\n%s", question, got, want, &f.log)
	}
}

func (f *fixture) chat(client int) string {
	f.t.Helper()
	var lines []string
	for _, body := range f.Received(client, msg.SMSG_MESSAGECHAT) {
		var line msg.ServerMessageChat
		f.check(line.Decode(body))
		lines = append(lines, line.Text)
	}
	return strings.Join(lines, "\n")
}

func expectContains(t testing.TB, what, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("%s lacks %q:\n%s", what, want, got)
		}
	}
}
