package engine_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"realmsmith/engine"
	"realmsmith/netcore/msg"
	"realmsmith/tools/bot"
)

const (
	password = "Secret 1"
	anyPort  = "127.0.0.1:0"
	// patience is far more than anything takes, even on a busy machine under the race detector.
	patience = time.Minute
)

// realm is a data folder, and a whole server on it while it is started.
type realm struct {
	t        testing.TB
	options  engine.ServeOptions
	accounts engine.Accounts
	output   transcript
	log      transcript
	bound    engine.Addresses
	stop     func()
	// standing are settings that configure keeps, and started is called after a start. Both are for a cluster.
	standing string
	started  func()
}

// transcript collects what several goroutines write.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// newRealm returns a folder with a game master's account for each name.
func newRealm(t testing.TB, accounts ...string) *realm {
	r := &realm{t: t}
	r.options = engine.ServeOptions{
		Data:   filepath.Join(t.TempDir(), "réalm data"),
		Listen: engine.Addresses{Login: anyPort, World: anyPort, HTTP: anyPort},
		Output: &r.output, Log: io.MultiWriter(&r.log, t.Output()),
	}
	r.accounts = engine.Accounts{Data: r.options.Data, Output: &r.output}
	r.configure("")
	for _, name := range accounts {
		r.check(r.accounts.Create(name, strings.NewReader(password), true))
	}
	return r
}

// configure writes the settings, on top of a seed and a script budget that a slow machine can meet.
func (r *realm) configure(settings string) {
	r.write("realmsmith.toml", "seed = 1\nworkers = 2\nscript_budget_ms = 20000\nstop_warning_s = 0\n"+r.standing+settings)
}

func (r *realm) path(name string) string { return filepath.Join(r.options.Data, name) }

func (r *realm) write(name, text string) {
	r.check(os.MkdirAll(filepath.Dir(r.path(name)), 0o700))
	r.check(os.WriteFile(r.path(name), []byte(text), 0o600))
}

// writePack makes or replaces a pack that has one script.
func (r *realm) writePack(name, script string) {
	r.write("packs/"+name+"/pack.toml", "name = \""+name+"\"\nversion = \"1.0.0\"\n")
	r.write("packs/"+name+"/scripts/main.js", script)
}

func (r *realm) start() *realm {
	r.t.Helper()
	ctx, cancel := context.WithCancel(r.t.Context())
	ready, ended := make(chan engine.Addresses, 1), make(chan error, 1)
	options := r.options
	options.Ready = func(bound engine.Addresses) { ready <- bound }
	go func() { ended <- engine.Serve(ctx, options) }()
	select {
	case r.bound = <-ready:
	case err := <-ended:
		r.t.Fatal(err)
	}
	r.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			r.t.Error(err)
		}
	})
	r.t.Cleanup(r.stop)
	if r.started != nil {
		r.started()
	}
	return r
}

func (r *realm) restart() {
	r.stop()
	r.start()
}

func (r *realm) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *realm) fails(err error, want string) {
	r.t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		r.t.Fatalf("got error %v, want %q", err, want)
	}
}

func (r *realm) equal(got, want any) {
	r.t.Helper()
	if !reflect.DeepEqual(got, want) {
		r.t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

func (r *realm) contains(text, want string) {
	r.t.Helper()
	if !strings.Contains(text, want) {
		r.t.Fatalf("%q is missing from:\n%s", want, text)
	}
}

func (r *realm) lacks(text, unwanted string) {
	r.t.Helper()
	if strings.Contains(text, unwanted) {
		r.t.Errorf("%q is in:\n%s", unwanted, text)
	}
}

func (r *realm) logIn(account, password string) (bot.Ticket, error) {
	return bot.LogIn(r.t.Context(), r.bound.Login, account, password)
}

// connect takes an account to its character list.
func (r *realm) connect(account string) *bot.Bot {
	r.t.Helper()
	ticket, err := r.logIn(account, password)
	r.check(err)
	b, err := bot.Connect(r.t.Context(), r.bound.World, ticket)
	r.check(err)
	b.Timeout = patience
	r.t.Cleanup(func() {
		b.Close()
		if problems := b.Problems(); len(problems) > 0 {
			r.t.Errorf("%s saw: %s", account, strings.Join(problems, "\n"))
		}
	})
	return b
}

// play enters the world with an account's first character: a new human warrior of the same name, if it has none.
func (r *realm) play(account string) *bot.Bot {
	r.t.Helper()
	b := r.connect(account)
	if len(r.characters(b)) == 0 {
		_, err := b.CreateCharacter(account, msg.RaceHuman, msg.ClassWarrior)
		r.check(err)
	}
	_, err := b.Enter(r.characters(b)[0].GUID)
	r.check(err)
	return b
}

func (r *realm) characters(b *bot.Bot) []msg.ListedCharacter {
	r.t.Helper()
	list, err := b.Characters()
	r.check(err)
	return list
}

// told waits for a chat line that contains text.
func (r *realm) told(b *bot.Bot, text string) {
	r.t.Helper()
	if _, err := bot.Expect(b, patience, func(m *msg.ServerMessageChat) bool { return strings.Contains(m.Text, text) }); err != nil {
		r.t.Fatalf("waiting to be told %q: %v", text, err)
	}
}

func (r *realm) disconnected(b *bot.Bot) {
	r.t.Helper()
	select {
	case <-b.Done():
	case <-time.After(patience):
		r.t.Fatal("the connection is still up")
	}
}

func ask[M msg.Message](r *realm, b *bot.Bot, request msg.Message) M {
	r.t.Helper()
	answer, err := bot.Ask[M](b, request, nil)
	r.check(err)
	return answer
}

func expect[M msg.Message](r *realm, b *bot.Bot) M {
	r.t.Helper()
	message, err := bot.Expect[M](b, patience, nil)
	r.check(err)
	return message
}
