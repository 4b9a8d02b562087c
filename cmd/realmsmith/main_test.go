package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"realmsmith/internal/release"
	"realmsmith/netcore/msg"
	"realmsmith/tools/bot"
)

// With this set, the test binary is the product.
const beProduct = "REALMSMITH_TEST_MAIN"

func TestMain(m *testing.M) {
	if os.Getenv(beProduct) != "" {
		main()
		return
	}
	m.Run()
}

func product(t testing.TB, data string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), os.Args[0], append(args, "--data", data)...)
	command.Env = append(os.Environ(), beProduct+"=1", "GORACE=atexit_sleep_ms=0")
	command.Stdin = strings.NewReader("secret\r\n")
	return command
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestCommands(t *testing.T) {
	data := filepath.Join(t.TempDir(), "data")
	for _, step := range []struct {
		line   string
		status int
		want   string
	}{
		{"--help", 0, "import"},
		{"account", 0, "passwd"},
		{"srve", 1, "Did you mean this?\n\tserve"},
		{"account delete anna", 1, `unknown command "delete"`},
		{"serve --port 1", 1, "unknown flag: --port\nUsage: realmsmith serve"},
		{"version", 0, "realmsmith " + release.Number},
		{"--version", 0, "realmsmith " + release.Number},
		{"completion tcsh", 1, "has bash, zsh"},
		{"completion bash", 0, "__start_realmsmith"},
		{"backup my realm.zip", 1, `"realm.zip" is an argument too many`},
		{"account access anna", 1, "missing\nUsage: realmsmith account access NAME player|gm|admin [flags]\nExample: realmsmith account access anna admin"},
		{"account list", 1, "has no accounts yet"},
		{"account create", 1, "Usage: realmsmith account create NAME"},
		{"account create anna", 1, "with --password-stdin"},
		{"account create anna --password-stdin --gm", 0, "Created the gm account ANNA."},
		{"account create bert --password-stdin", 0, "Created the player account BERT."},
		{"account passwd Bert --password-stdin", 0, "Changed the password of BERT."},
		{"account ban bert --for 0s", 1, "longer than zero"},
		{"account ban bert --for soon", 1, `invalid argument "soon" for "--for"`},
		{"account ban bert --for 90m", 0, "BERT is banned until"},
		{"account ban anna", 0, "ANNA is banned."},
		{"account unban anna", 0, "Lifted the ban of ANNA."},
		{"account unban anna", 0, "ANNA is not banned."},
		{"account list", 0, "ANNA  gm      active\nBERT  player  banned until"},
		{"import --dbc dbc world.sqlite", 1, "--dbc: there is no folder dbc"},
		{"import --dbc . --terrain maps world.sqlite", 1, "--terrain: open maps"},
		{"reload", 1, "no server is running"},
		{"profile", 1, "no server is running"},
		{"pack eject starter", 0, "Copied starter"},
		{"pack test absent", 1, "absent"},
	} {
		command := product(t, data, strings.Fields(step.line)...)
		output, err := command.CombinedOutput()
		if command.ProcessState.ExitCode() != step.status || !bytes.Contains(output, []byte(step.want)) {
			t.Errorf("%s: %v, want status %d and %q in:\n%s", step.line, err, step.status, step.want, output)
		}
	}
}

// serve starts a server process, and returns it with a bot at the character list.
func serve(t *testing.T, data string) (*exec.Cmd, *bot.Bot) {
	const anyPort = "127.0.0.1:0"
	server := product(t, data, "serve", "--login-addr", anyPort, "--world-addr", anyPort, "--http-addr", anyPort)
	server.Stderr = t.Output()
	output, err := server.StdoutPipe()
	check(t, errors.Join(err, server.Start()))
	t.Cleanup(func() { _ = server.Wait() })
	line, err := bufio.NewReader(output).ReadString('\n')
	check(t, err)
	var login, world string
	_, err = fmt.Sscanf(strings.ReplaceAll(line, ",", ""), "Realmsmith is ready: login %s world %s", &login, &world)
	check(t, err)
	ticket, err := bot.LogIn(t.Context(), login, "anna", "secret")
	check(t, err)
	b, err := bot.Connect(t.Context(), world, ticket)
	check(t, err)
	t.Cleanup(b.Close)
	return server, b
}

func TestSignalsSaveEveryone(t *testing.T) {
	data := filepath.Join(t.TempDir(), strings.Repeat("long ", 30))
	check(t, product(t, data, "account", "create", "anna", "--password-stdin").Run())
	check(t, os.WriteFile(filepath.Join(data, "realmsmith.toml"), []byte("script_budget_ms = 20000"), 0o600))
	server, anna := serve(t, data)
	guid, err := anna.CreateCharacter("Anna", msg.RaceHuman, msg.ClassMage)
	check(t, err)
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		start, err := anna.Enter(guid)
		check(t, err)
		goal := start.Position
		goal.X++
		check(t, anna.WalkTo(goal, 0))
		_, err = bot.Ask[*msg.ServerPong](anna, &msg.ClientPing{}, nil)
		check(t, err)
		check(t, server.Process.Signal(signal))
		check(t, server.Wait())

		server, anna = serve(t, data)
		list, err := anna.Characters()
		check(t, err)
		if bot.Distance(list[0].Position, goal) > 0.01 {
			t.Fatalf("after %v the character is at %v, not %v", signal, list[0].Position, goal)
		}
	}

	check(t, server.Process.Kill())
	_ = server.Wait()        // reports the kill
	_, anna = serve(t, data) // over the lock and the socket that the killed one left
	check(t, product(t, data, "account", "ban", "anna").Run())
	if _, err := anna.Characters(); err == nil {
		t.Fatal("the banned account is still served")
	}
}
