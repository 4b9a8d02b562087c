package main

import (
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	root := os.DirFS("../..")
	files, err := generate(root)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		if got, err := fs.ReadFile(root, name); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is out of date: run go generate ./tools/msggen", name)
		}
	}
}

func generateFrom(definitions string) (map[string][]byte, error) {
	return generate(fstest.MapFS{"netcore/msg/defs/a.def": {Data: []byte(definitions)}})
}

func TestMistakesAreReportedWithTheirPlace(t *testing.T) {
	for definitions, want := range map[string]string{
		"strut A {}":                                           `1:1: "strut" does not begin a declaration`,
		"struct A {\n  a: u33\n}":                              "2:3: there is no type u33",
		"struct A { a: u8":                                     `1:17: expected a name, found ""`,
		"struct A { a a: u8 }":                                 "1:14: a is declared twice",
		"struct A { a: u8 as u32 }":                            "1:12: only an enum or a bool can be sent as another type",
		"struct A { a: u8 = 2 }":                               "1:12: only a field named _ can have a value",
		"struct A { @a: u32 }":                                 "1:12: only a single guid can be a subject",
		"struct A { if a { b: u8 }, a: bool }":                 "1:12: there is no earlier field a",
		"struct A { a: bool, if a == 0 {} }":                   "1:21: a bool is tested by its name alone",
		"enum E u8 { X }\nstruct A { e: E, if e == Y {} }":     "2:18: Y is not a value of e",
		"enum E u8 { X Y X }":                                  "1:17: E has two values named X",
		"struct A { a: u8[length] }":                           "1:12: the list a must come after its own length",
		"struct A { length a: u8 }":                            "1:19: no list a follows this length",
		"struct A { a: bool, if a { b: u8 } else { b: f32 } }": "1:43: b has another type",
		"server SMSG_A 1 = B":                                  "1:8: there is no struct B",
		"server SMSG_A 1\nworld CMSG_B 1":                      "2:7: CMSG_B has the opcode of SMSG_A",
	} {
		if _, err := generateFrom(definitions); err == nil || !strings.Contains(err.Error(), "a.def:"+want) {
			t.Errorf("%q: got %v, want %s", definitions, err, want)
		}
	}
}

func TestLineEndingsAndAByteOrderMarkChangeNothing(t *testing.T) {
	const clean = "// A ping.\nworld CMSG_PING 1 {\n  // Counts up.\n  sequence: u32\n}\n"
	want, err := generateFrom(clean)
	if err != nil {
		t.Fatal(err)
	}
	got, err := generateFrom("\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"))
	for name := range want {
		if !bytes.Equal(got[name], want[name]) {
			t.Errorf("%s differs: %v", name, err)
		}
	}
}
