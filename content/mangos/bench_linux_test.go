package mangos_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"realmsmith/content/mangos"
)

// Run each of these in a process of its own, since the peak of memory is the process's.
func BenchmarkDump(b *testing.B) { benchmarkImport(b, zeroDumps(b)) }

func BenchmarkTenTimesTheDump(b *testing.B) {
	dumps, copies := zeroDumps(b), b.TempDir()
	firstValue, truncation := regexp.MustCompile(`(?m)^\s*\(\d+,`), regexp.MustCompile(`(?m)^TRUNCATE .*$`)
	for _, path := range dumps[1:] {
		table, _, _ := strings.Cut(filepath.Base(path), ".")
		step := 100_000
		if slices.Contains([]string{"creature", "gameobject", "creature_addon", "creature_movement"}, table) {
			step = 20_000_000
		}
		rows := truncation.ReplaceAllString(read(b, path), "")
		for n := 1; n < 10; n++ {
			renumbered := firstValue.ReplaceAllStringFunc(rows, func(start string) string {
				id, _ := strconv.Atoi(strings.Trim(start, "(, \t\r\n"))
				return "(" + strconv.Itoa(id+n*step) + ","
			})
			must(b, os.WriteFile(filepath.Join(copies, table+strconv.Itoa(n)+".sql"), []byte(renumbered), 0o600))
		}
	}
	benchmarkImport(b, append(dumps, copies))
}

func benchmarkImport(b *testing.B, sources []string) {
	b.Helper()
	var before, after syscall.Rusage
	var report mangos.Report
	options := withRealClient(b, sources...)
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &before))
	for b.Loop() {
		var err error
		report, err = mangos.Import(b.Context(), options)
		must(b, err)
	}
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &after))
	imported, skipped := report.Totals()
	b.ReportMetric(float64(after.Utime.Nano()+after.Stime.Nano()-before.Utime.Nano()-before.Stime.Nano())/1e9/float64(b.N), "cpu-s")
	b.ReportMetric(float64(after.Maxrss)/1e3, "peak-MB")
	b.ReportMetric(float64(imported), "imported")
	b.ReportMetric(float64(skipped), "skipped")
}
