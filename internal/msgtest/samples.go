// Package msgtest checks a codec against the published packet vectors and recorded traces.
package msgtest

import (
	"bytes"
	"compress/gzip"
	"encoding/hex"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"realmsmith/internal/sharedtest"
	"realmsmith/netcore/msg"
)

// sample is one line of the vectors or of a trace.
type sample struct {
	Name, From, Hex string
	Fields          json.RawMessage
}

// ReadShared decodes one of the shared protocol files, or skips the test without them.
func ReadShared(t testing.TB, name string, into any) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(sharedtest.Dir(t), "protocol", name))
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// Unhex decodes hexadecimal digits.
func Unhex(t testing.TB, digits string) []byte {
	t.Helper()
	data, err := hex.DecodeString(digits)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Codec is the codec under test. Decoded values are structs or maps, with fields named as in the layout.
type Codec struct {
	Decode func(def *msg.Definition, body []byte) (value any, err error)
	// Reencode decodes a body and encodes the result.
	Reencode func(def *msg.Definition, body []byte) ([]byte, error)
}

// CheckVectors checks that every world packet of the vectors decodes to the values stated with it, and
// encodes to the same bytes.
func (c Codec) CheckVectors(t *testing.T) {
	var samples []sample
	ReadShared(t, "vectors.json", &samples)
	for i := range samples {
		header := msg.HeaderSize
		if samples[i].From == "client" {
			header += 2
		}
		samples[i].Hex = samples[i].Hex[min(2*header, len(samples[i].Hex)):]
	}
	c.check(t, samples)
}

// CheckTraces is CheckVectors for the recorded sessions.
func (c Codec) CheckTraces(t *testing.T) {
	for _, name := range []string{"warrior", "mage"} {
		packed, err := os.ReadFile(filepath.Join(sharedtest.Dir(t), "traces", name+".jsonl.gz"))
		if err != nil {
			t.Fatal(err)
		}
		lines, err := gzip.NewReader(bytes.NewReader(packed))
		if err != nil {
			t.Fatal(err)
		}
		var samples []sample
		for decoder := json.NewDecoder(lines); decoder.More(); {
			var s sample
			if err := decoder.Decode(&s); err != nil {
				t.Fatal(err)
			}
			if s.From == "client" {
				s.Fields = nil // the recorder lists these in no particular order
			}
			samples = append(samples, s)
		}
		c.check(t, samples)
	}
}

func (c Codec) check(t *testing.T, samples []sample) {
	enums, checked, failed := readEnums(t), 0, map[string]bool{}
	for _, s := range samples {
		if strings.HasPrefix(s.Name, "CMD_") || failed[s.Name] {
			continue
		}
		checked++
		if err := c.checkSample(s, Unhex(t, s.Hex), enums); err != nil {
			failed[s.Name] = true
			t.Errorf("%s from the %s: %v\n%.200s", s.Name, s.From, err, s.Hex)
		}
	}
	if checked == 0 {
		t.Error("there are no world packets to check")
	}
	t.Logf("checked %d packets", checked)
}
