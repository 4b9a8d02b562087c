package msgtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"testing"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/wire"
)

// enums has the numbers that the reference's names of enum values stand for.
type enums map[string][]uint64

func readEnums(t *testing.T) enums {
	var entries []struct{ Values map[string]uint64 }
	ReadShared(t, "messages.json", &entries)
	all := enums{}
	for _, entry := range entries {
		for name, value := range entry.Values {
			all[name] = append(all[name], value)
		}
	}
	return all
}

func (c Codec) checkSample(s sample, body []byte, enums enums) error {
	def := msg.ServerNamed(s.Name)
	if s.From == "client" {
		def = msg.ClientNamed(s.Name)
	}
	if def == nil {
		return errors.New("not defined")
	}
	got, err := c.leaves(def, body)
	if err != nil {
		return err
	}
	if s.Fields != nil {
		if err := enums.compare(got, statedLeaves(s.Fields)); err != nil {
			return err
		}
	}
	again, err := c.Reencode(def, body)
	if err != nil || bytes.Equal(again, body) {
		return err
	}
	// No two zlib writers agree on bytes, so compressed packets are compared by value.
	if slices.ContainsFunc(def.Layout, func(f wire.Field) bool { return f.Shape == wire.Deflated }) {
		if same, err := c.leaves(def, again); err == nil && slices.Equal(same, got) {
			return nil
		}
	}
	return fmt.Errorf("encodes as %.100x", again)
}

// statedLeaves lists the numbers and strings of a JSON value in order. Its names differ from ours.
func statedLeaves(value json.RawMessage) (leaves []any) {
	decoder := json.NewDecoder(bytes.NewReader(value))
	decoder.UseNumber()
	for {
		token, err := decoder.Token()
		if err != nil {
			return leaves
		}
		_, isDelimiter := token.(json.Delim)
		if isKey := bytes.HasPrefix(value[decoder.InputOffset():], []byte(":")); !isKey && !isDelimiter {
			leaves = append(leaves, token)
		}
	}
}

func (e enums) compare(got, stated []any) error {
	for i := range min(len(got), len(stated)) {
		if !e.same(got[i], stated[i]) {
			return fmt.Errorf("value %d is %#v, not %v", i, got[i], stated[i])
		}
	}
	if len(got) != len(stated) {
		return fmt.Errorf("has %d values, not %d", len(got), len(stated))
	}
	return nil
}

func (e enums) same(got, stated any) bool {
	text := fmt.Sprint(stated)
	switch got := got.(type) {
	case float32:
		n, err := strconv.ParseFloat(text, 64)
		return err == nil && float32(n) == got
	case uint64:
		return text == strconv.FormatUint(got, 10)
	case uint32:
		// The reference and our definitions may disagree on a sign.
		n, err := strconv.ParseInt(text, 10, 64)
		return err == nil && uint32(n) == got || slices.Contains(e[text], uint64(got))
	}
	return got == stated
}
