package conn

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"realmsmith/internal/msgtest"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/srp"
)

var testKey = srp.SessionKey([]byte("forty bytes that serve as a session key!"))

func TestCipherVectors(t *testing.T) {
	var vectors []struct {
		Kind, Data, Expected string
		Key                  string `json:"session_key"`
	}
	msgtest.ReadShared(t, "crypto_vectors.json", &vectors)
	checked := 0
	for _, v := range vectors {
		apply := map[string]func(*Codec, []byte){"header_encrypt": (*Codec).encipher, "header_decrypt": (*Codec).decipher}[v.Kind]
		if apply == nil {
			continue
		}
		data := msgtest.Unhex(t, v.Data)
		if apply(NewCodec(srp.SessionKey(msgtest.Unhex(t, v.Key))), data); !bytes.Equal(data, msgtest.Unhex(t, v.Expected)) {
			t.Errorf("%s of %s is %x", v.Kind, v.Data, data)
		}
		checked++
	}
	if checked == 0 {
		t.Error("there are no cipher vectors")
	}
}

func TestFramingSurvivesSplitAndMergedReads(t *testing.T) {
	var stream []byte
	out := NewCodec(testKey)
	for size := range 30 {
		stream = out.AppendFromClient(stream, msg.Opcode(size), []byte(strings.Repeat("x", size)))
	}
	for name, cut := range map[string]func(io.Reader) io.Reader{
		"merged": iotest.DataErrReader, "halved": iotest.HalfReader, "byte by byte": iotest.OneByteReader,
	} {
		in, reader := NewCodec(testKey), cut(bytes.NewReader(stream))
		for size := range 30 {
			if op, body, err := in.ReadFromClient(reader); err != nil || int(op) != size || string(body) != strings.Repeat("x", size) {
				t.Fatalf("%s, frame %d: got %v %q, %v", name, size, op, body, err)
			}
		}
	}
}

func TestImpossibleHeadersAreRefusedBeforeTheirBody(t *testing.T) {
	for _, header := range []string{"0003dc010000", "2805dc010000", "0004dc010100"} {
		if _, _, err := new(Codec).ReadFromClient(bytes.NewReader(msgtest.Unhex(t, header))); !errors.Is(err, ErrFrame) {
			t.Errorf("%s: got %v", header, err)
		}
	}
}

// What is read from any stream is that stream again when it is written back.
func FuzzFrames(f *testing.F) {
	f.Add(NewCodec(testKey).AppendFromClient(nil, msg.CMSG_PING, make([]byte, 8)))
	f.Fuzz(func(t *testing.T, stream []byte) {
		in, out, reader := NewCodec(testKey), NewCodec(testKey), bytes.NewReader(stream)
		var again []byte
		for op, body, err := in.ReadFromClient(reader); err == nil; op, body, err = in.ReadFromClient(reader) {
			again = out.AppendFromClient(again, op, body)
		}
		if !bytes.HasPrefix(stream, again) {
			t.Fatalf("%x became %x", stream, again)
		}
	})
}
