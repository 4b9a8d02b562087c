package hammer

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

const anyPort = "127.0.0.1:0"

var readyLine = regexp.MustCompile(`ready: login (\S+), world (\S+), http (\S+)`)

// startServer runs this program as a server, on a scratch folder that shares the content and tuning of data.
// Nothing in data is changed.
func startServer(ctx context.Context, data string, bots int, log io.Writer) (_ Server, stop func(), err error) {
	scratch, err := os.MkdirTemp("", "realmsmith-hammer-")
	if err != nil {
		return Server{}, nil, err
	}
	defer func() {
		if err != nil {
			_ = os.RemoveAll(scratch)
		}
	}()
	accounts := filepath.Join(scratch, "accounts.txt")
	if err := shareContent(data, scratch); err != nil {
		return Server{}, nil, err
	}
	if err := makeAccounts(ctx, scratch, accounts, bots); err != nil {
		return Server{}, nil, err
	}
	server, err := launch(ctx, log, "serve", "--data", scratch, "--login-addr", anyPort, "--world-addr", anyPort, "--http-addr", anyPort)
	if err != nil {
		return Server{}, nil, err
	}
	addresses := readyLine.FindStringSubmatch(server.firstLine)
	if addresses == nil {
		server.stop()
		return Server{}, nil, fmt.Errorf("the server began with %q", server.firstLine)
	}
	return Server{Login: addresses[1], World: addresses[2], Metrics: "http://" + addresses[3] + "/metrics", Accounts: accounts, data: scratch}, func() {
		server.stop()
		_ = os.RemoveAll(scratch)
	}, nil
}

func shareContent(data, scratch string) error {
	data, err := filepath.Abs(data)
	for _, name := range []string{"content.db", "terrain", "packs"} {
		if _, absent := os.Stat(filepath.Join(data, name)); err == nil && absent == nil {
			err = os.Symlink(filepath.Join(data, name), filepath.Join(scratch, name))
		}
	}
	return errors.Join(err, copyTuning(data, scratch))
}

func makeAccounts(ctx context.Context, data, file string, count int) error {
	var lines strings.Builder
	password := rand.Text()[:16]
	for i := range count {
		fmt.Fprintf(&lines, "HAMMER%d:%s\n", i+1, password)
	}
	if err := os.WriteFile(file, []byte(lines.String()), 0o600); err != nil {
		return err
	}
	command, err := self(ctx, "account", "import", file, "--gm", "--data", data)
	if err != nil {
		return err
	}
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("making the accounts: %w: %s", err, output)
	}
	return nil
}

// profileServer writes the profiles of the hammer's own server into a folder, from when the measurement begins.
func (o Options) profileServer(ctx context.Context, server Server) error {
	if err := os.MkdirAll(o.Profiles, 0o755); err != nil || !sleep(ctx, o.WarmUp) {
		return err
	}
	command, err := self(ctx, "profile", "--data", server.data, "--for", min(o.Duration, time.Minute).String(),
		"--cpu", filepath.Join(o.Profiles, "cpu.pprof"), "--heap", filepath.Join(o.Profiles, "heap.pprof"))
	if err != nil {
		return err
	}
	scripts, err := command.Output()
	if err != nil {
		return fmt.Errorf("profiling: %w", err)
	}
	return os.WriteFile(filepath.Join(o.Profiles, "scripts.txt"), scripts, 0o644)
}

func self(ctx context.Context, arguments ...string) (*exec.Cmd, error) {
	program, err := os.Executable()
	return exec.CommandContext(ctx, program, arguments...), err
}

// child is a process of this program that has printed a line.
type child struct {
	pid       int
	firstLine string
	stop      func()
}

// launch passes on what the child logs, apart from its routine lines.
func launch(ctx context.Context, log io.Writer, arguments ...string) (child, error) {
	command, err := self(ctx, arguments...)
	if err != nil {
		return child{}, err
	}
	output, outputErr := command.StdoutPipe()
	logged, logErr := command.StderrPipe()
	if err := errors.Join(outputErr, logErr, command.Start()); err != nil {
		return child{}, err
	}
	passedOn := make(chan struct{})
	go func() {
		defer close(passedOn)
		for lines := bufio.NewScanner(logged); lines.Scan(); {
			if !strings.Contains(lines.Text(), "level=INFO") {
				fmt.Fprintln(log, "server:", lines.Text())
			}
		}
	}()
	// Its data is thrown away, so there is nothing to wait for.
	stop := func() {
		_ = command.Process.Kill()
		<-passedOn
		_ = command.Wait()
	}
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		stop()
		return child{}, errors.New("the server did not start")
	}
	return child{command.Process.Pid, strings.TrimSpace(line), stop}, nil
}
