package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"realmsmith/internal/sharedtest"
	"realmsmith/tools/bot"
)

// BenchmarkImportedRealm imports the real world, starts the binary on it, logs in, and watches it idle.
func BenchmarkImportedRealm(b *testing.B) {
	const settling, idle = 3 * time.Second, 20 * time.Second
	dir := b.TempDir()
	binary, data := filepath.Join(dir, "realmsmith"), "--data="+filepath.Join(dir, "data")
	run := func(name string, arguments ...string) time.Duration {
		command, start := exec.CommandContext(b.Context(), name, arguments...), time.Now()
		command.Stdin = strings.NewReader("secret")
		if output, err := command.CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, output)
		}
		return time.Since(start)
	}
	run("go", "build", "-o", binary, ".")
	run(binary, "account", "create", "anna", "--password-stdin", data)
	for b.Loop() {
		imported := run(binary, "import", data, "--dbc", filepath.Join(sharedtest.Dir(b), "data", "dbc"), sharedtest.World(b))
		start := time.Now()
		server := serveUntilLogin(b, binary, data)
		started := time.Since(start)
		time.Sleep(settling)
		before := cpuTime(b, server.Pid)
		time.Sleep(idle)
		b.ReportMetric(imported.Seconds(), "import-s")
		b.ReportMetric(started.Seconds(), "start-to-login-s")
		b.ReportMetric(100*float64(cpuTime(b, server.Pid)-before)/float64(idle), "idle-%-of-a-core")
		b.ReportMetric(procNumber(b, fmt.Sprintf("/proc/%d/status", server.Pid), `VmRSS:\s+(\d+)`)/1024, "idle-MB")
		err := server.Signal(syscall.SIGTERM)
		if _, waited := server.Wait(); errors.Join(err, waited) != nil {
			b.Fatal(err, waited)
		}
	}
	b.ReportMetric(0, "ns/op")
}

func serveUntilLogin(b *testing.B, binary, data string) *os.Process {
	const anyPort = "127.0.0.1:0"
	server := exec.CommandContext(b.Context(), binary, "serve", data, "--login-addr", anyPort, "--world-addr", anyPort, "--http-addr", anyPort)
	output, err := server.StdoutPipe()
	if err != nil {
		b.Fatal(err)
	}
	if err := server.Start(); err != nil {
		b.Fatal(err)
	}
	ready, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		b.Fatal(err)
	}
	if _, err := bot.LogIn(b.Context(), regexp.MustCompile(`login ([\d.:]+)`).FindStringSubmatch(ready)[1], "anna", "secret"); err != nil {
		b.Fatal(err)
	}
	return server.Process
}

// cpuTime adds up the scheduler's nanoseconds over a process's threads.
func cpuTime(b *testing.B, pid int) (total time.Duration) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	if err != nil || len(threads) == 0 {
		b.Fatal("this kernel has no schedstat", err)
	}
	for _, thread := range threads {
		total += time.Duration(procNumber(b, thread, `^(\d+)`))
	}
	return total
}

func procNumber(b *testing.B, path, pattern string) float64 {
	text, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	number, err := strconv.ParseFloat(regexp.MustCompile(pattern).FindStringSubmatch(string(text))[1], 64)
	if err != nil {
		b.Fatal(err)
	}
	return number
}
