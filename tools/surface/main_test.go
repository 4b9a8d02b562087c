package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

const shop = `package shop
const Open, closed = 1, 2
type Till[T any] struct { Cash, float int; *io.Reader }
type Ringer func(Amount int)
type drawer struct{ Key int }
func (t *Till[T]) Ring(Amount int) { type Local int }
func (d drawer) Slam() {}
`

func surfaceOf(t *testing.T, source string) surface {
	s := surface{}
	if err := s.addGoNames(fstest.MapFS{
		"shop/shop.go":          {Data: []byte(source)},
		"shop/shop_test.go":     {Data: []byte("package shop; var Tested int")},
		"shop/internal/a/a.go":  {Data: []byte("package a; var Inner int")},
		"cmd/program/main.go":   {Data: []byte("package main; var Own int")},
		"node_modules/a/any.go": {Data: []byte("not Go")},
	}); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAListGrowsAndNeverShrinks(t *testing.T) {
	file := filepath.Join(t.TempDir(), "surface.txt")
	const first = "go shop: Open Ringer Till\ngo shop.Till: Cash Reader Ring\n"
	grown := strings.Replace(first, "Open", "Close Open", 1)
	for _, step := range []struct{ source, gone, list string }{
		{shop, "", first},
		{shop + "func Close() {}", "", grown},
		{shop, "go shop: Close\n", grown},
		{strings.Replace(shop, "Cash", "Coins", 1) + "func Close() {}", "go shop.Till: Cash\n", grown},
	} {
		err := surfaceOf(t, step.source).record(file)
		if (err == nil) != (step.gone == "") || err != nil && !strings.Contains(err.Error(), ":\n"+step.gone+"Put") {
			t.Errorf("got %v, want %q to be gone", err, step.gone)
		}
		if list, _ := os.ReadFile(file); string(list) != header+step.list {
			t.Errorf("the list is:\n%s", list)
		}
	}
}

func TestAPatternThatFindsNothingFails(t *testing.T) {
	err := surface{}.addLiterals(fstest.MapFS{"content/pack.go": {Data: []byte("package content")}})
	if err == nil || !strings.Contains(err.Error(), "found no manifest") {
		t.Errorf("got %v", err)
	}
}
