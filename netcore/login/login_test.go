package login_test

import (
	"errors"
	"io"
	"log/slog"
	"net"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"realmsmith/netcore/conn"
	"realmsmith/netcore/gate"
	"realmsmith/netcore/login"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/srp"
)

type accounts struct{ byName sync.Map }

func (a *accounts) set(name, password string, standing login.Standing) {
	a.byName.Store(name, &login.Account{ID: uint32(name[0]), Secret: srp.NewSecret(name, password), Standing: standing})
}

func (a *accounts) Find(name string) (*login.Account, error) {
	if name == "BROKEN" {
		return nil, errors.New("the disk is gone")
	}
	found, _ := a.byName.Load(name)
	account, _ := found.(*login.Account)
	return account, nil
}

func oneRealm(login.Visitor) []login.Realm {
	return []login.Realm{{Name: "Test", Address: "0.0.0.0:8085", Characters: 3}}
}

func newServer() (*login.Server, *accounts) {
	known := new(accounts)
	known.set("ANNA", "secret", login.Good)
	known.set("BERT", "secret", login.Banned)
	known.set("CARL", "secret", login.Suspended)
	return login.NewServer(login.Options{
		Accounts: known, Realms: oneRealm, Log: slog.New(slog.DiscardHandler),
	}), known
}

// dribbler writes a byte at a time.
type dribbler struct{ net.Conn }

func (d dribbler) Write(data []byte) (int, error) {
	for i := range data {
		if _, err := d.Conn.Write(data[i : i+1]); err != nil {
			return i, err
		}
	}
	return len(data), nil
}

func listen(t *testing.T, server *login.Server) (dial func(name string) *login.Client) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	var running sync.WaitGroup
	running.Go(func() { conn.Serve(t.Context(), listener, 16, server.Handle) })
	t.Cleanup(running.Wait)
	return func(name string) *login.Client {
		transport, err := net.Dial("tcp", listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { transport.Close() })
		return login.NewClient(dribbler{transport}, name)
	}
}

func logIn(t *testing.T, client *login.Client) srp.SessionKey {
	t.Helper()
	key, err := client.LogIn("secret")
	if err != nil {
		t.Fatal(err)
	}
	return key
}

func TestResultCodes(t *testing.T) {
	server, _ := newServer()
	dial := listen(t, server)
	for _, c := range []struct {
		name, password string
		build          uint16
		code           login.Result
	}{
		{"anna", "wrong", 5875, 4}, {"nobody", "secret", 5875, 4}, {"anna", "secret", 8606, 9},
		{"bert", "wrong", 5875, 4}, {"bert", "secret", 5875, 3}, {"carl", "secret", 5875, 12}, {"broken", "secret", 5875, 8},
	} {
		client := dial(c.name)
		client.Build = c.build
		if _, err := client.LogIn(c.password); !errors.Is(err, login.Refusal{Result: c.code}) {
			t.Errorf("%+v: got %v", c, err)
		}
		if realms, err := client.Realms(); err == nil {
			t.Errorf("%+v: was shown %v", c, realms)
		}
	}
}

func TestRealmListAfterLoginAndReconnect(t *testing.T) {
	server, _ := newServer()
	dial := listen(t, server)
	first, second := dial("Anna"), dial("anna")
	if err := second.Reconnect(logIn(t, first)); err != nil {
		t.Fatal(err)
	}
	for _, client := range []*login.Client{first, first, second} {
		if realms, err := client.Realms(); !slices.Equal(realms, []login.Realm{{Name: "Test", Address: "127.0.0.1:8085", Characters: 3}}) {
			t.Errorf("got %v, %v", realms, err)
		}
	}
}

func TestOnlyTheLatestKeyOfTheCurrentPasswordReconnects(t *testing.T) {
	server, known := newServer()
	dial := listen(t, server)
	refused := func(why string, key srp.SessionKey) {
		if err := dial("anna").Reconnect(key); !errors.Is(err, login.Refusal{Result: login.BadCredentials}) {
			t.Errorf("%s: got %v", why, err)
		}
	}
	refused("before any login", srp.SessionKey{})
	old, latest := logIn(t, dial("anna")), logIn(t, dial("anna"))
	refused("a replaced key", old)
	if _, err := dial("anna").LogIn("wrong"); err == nil || dial("anna").Reconnect(latest) != nil {
		t.Error("a failed login took the key away")
	}
	known.set("ANNA", "changed", login.Good)
	refused("after a change of password", latest)
}

func TestAdmit(t *testing.T) {
	server, known := newServer()
	key := logIn(t, listen(t, server)("anna"))
	check := func(name string, build, serverSeed uint32, want msg.WorldResult, proved bool) {
		t.Helper()
		hello := &msg.ClientAuthSession{Build: build, Account: name, Seed: 1, Proof: srp.WorldProof(name, 1, serverSeed, key)}
		account, gotKey, got := server.Admit(hello, 2)
		if got != want || (account != nil) != (want == msg.WorldResultAuthOk) || (gotKey != nil && *gotKey == key) != proved {
			t.Errorf("got %v, %v, %v; want %v", account, gotKey, got, want)
		}
	}
	check("anna", login.Build, 2, msg.WorldResultAuthOk, true)
	check("anna", login.Build, 3, msg.WorldResultAuthFailed, false)
	check("anna", 8606, 2, msg.WorldResultAuthVersionMismatch, false)
	check("bert", login.Build, 2, msg.WorldResultAuthFailed, false)
	check("nobody", login.Build, 2, msg.WorldResultAuthFailed, false)
	check("broken", login.Build, 2, msg.WorldResultAuthSystemError, false)
	anna, _ := known.Find("ANNA")
	known.byName.Store("ANNA", &login.Account{ID: anna.ID, Secret: anna.Secret, Standing: login.Banned})
	check("anna", login.Build, 2, msg.WorldResultAuthBanned, true)
}

func TestBadVisitorsAreDroppedWithNoAnswer(t *testing.T) {
	server, _ := newServer()
	for sent, after := range map[string]time.Duration{
		"":                     15 * time.Second,
		"\x00\x03\x1f":         15 * time.Second,
		"\x10\x00\x00\x00\x00": 0,
		"GET / HTTP/1.1\r\n":   0,
	} {
		synctest.Test(t, func(t *testing.T) {
			transport, client := net.Pipe()
			go func() {
				server.Handle(t.Context(), transport)
				transport.Close()
			}()
			start := time.Now()
			_, _ = client.Write([]byte(sent))
			if answer, _ := io.ReadAll(client); len(answer) != 0 || time.Since(start) != after {
				t.Errorf("%q: got %x after %v", sent, answer, time.Since(start))
			}
		})
	}
}

// overPipe tries one thing on a connection of its own.
func overPipe(t *testing.T, server *login.Server, name string, try func(*login.Client) error) error {
	transport, client := net.Pipe()
	defer client.Close()
	go server.Handle(t.Context(), transport)
	return try(login.NewClient(client, name))
}

func TestGuessersAreLockedOutAndKeysExpire(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, known := newServer()
		server := login.NewServer(login.Options{
			Accounts: known, Log: slog.New(slog.DiscardHandler), KeyLife: time.Hour,
			Failures: &gate.Failures{PerAccount: gate.Allowance{Burst: 2, Every: time.Minute}},
		})
		var key srp.SessionKey
		expect := func(name, password string, want error) {
			t.Helper()
			err := overPipe(t, server, name, func(c *login.Client) (err error) { key, err = c.LogIn(password); return err })
			if !errors.Is(err, want) {
				t.Fatalf("%s with %q: got %v, want %v", name, password, err, want)
			}
		}
		for _, name := range []string{"anna", "nobody"} {
			expect(name, "guess", login.Refusal{Result: login.BadCredentials})
			expect(name, "guess", login.Refusal{Result: login.BadCredentials})
			expect(name, "secret", login.Refusal{Result: login.Busy})
		}
		time.Sleep(time.Minute + time.Second)
		expect("anna", "secret", nil)
		reconnect := func(c *login.Client) error { return c.Reconnect(key) }
		fresh := overPipe(t, server, "anna", reconnect)
		time.Sleep(time.Hour)
		if stale := overPipe(t, server, "anna", reconnect); fresh != nil || stale == nil {
			t.Errorf("reconnecting gave %v at once, and %v an hour later", fresh, stale)
		}
	})
}

// challenged records the server's first answer.
type challenged struct {
	net.Conn
	first []byte
}

func (c *challenged) Write(data []byte) (int, error) {
	if c.first == nil {
		c.first = slices.Clone(data)
	}
	return c.Conn.Write(data)
}

func TestAChallengeDoesNotTellWhetherAnAccountExists(t *testing.T) {
	server, _ := newServer()
	saltOf := func(name string) string {
		transport, client := net.Pipe()
		defer client.Close()
		tapped := &challenged{Conn: transport}
		go server.Handle(t.Context(), tapped)
		_, _ = login.NewClient(client, name).LogIn("guess")
		const length, saltAt = 119, 70
		if len(tapped.first) != length {
			t.Fatalf("%s was answered with %x", name, tapped.first)
		}
		return string(tapped.first[saltAt : saltAt+32])
	}
	if salt := saltOf("nobody"); salt != saltOf("NOBODY") || salt == saltOf("other") || saltOf("anna") == saltOf("bert") {
		t.Error("salts are not lasting and each name's own")
	}
}
