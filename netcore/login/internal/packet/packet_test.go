package packet_test

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"realmsmith/internal/msgtest"
	"realmsmith/netcore/login/internal/packet"
)

type transport struct {
	io.Reader
	io.Writer
}

// packetFor returns an empty packet for a vector, and a function that lists its values under the vector's names.
func packetFor(name, from string) (packet.Packet, func() map[string]any) {
	switch strings.TrimPrefix(name, "CMD_") + " " + from {
	case "AUTH_LOGON_CHALLENGE client", "AUTH_RECONNECT_CHALLENGE client":
		p := new(packet.Hello)
		return p, func() map[string]any { return map[string]any{"account_name": string(p.Account), "size": p.Size} }
	case "AUTH_LOGON_CHALLENGE server":
		p := new(packet.Challenge)
		return p, func() map[string]any {
			return map[string]any{"server_public_key": hex(p.PublicKey), "large_safe_prime": hex(p.Prime), "salt": hex(p.Salt)}
		}
	case "AUTH_LOGON_PROOF client":
		p := new(packet.Proof)
		return p, func() map[string]any {
			return map[string]any{"client_public_key": hex(p.PublicKey), "client_proof": hex(p.Proof)}
		}
	case "AUTH_LOGON_PROOF server":
		p := new(packet.Verdict)
		return p, func() map[string]any { return map[string]any{"server_proof": hex(p.Proof)} }
	case "AUTH_RECONNECT_CHALLENGE server":
		p := new(packet.ReconnectChallenge)
		return p, func() map[string]any { return map[string]any{"challenge_data": hex(p.Nonce)} }
	case "AUTH_RECONNECT_PROOF client":
		p := new(packet.ReconnectProof)
		return p, func() map[string]any { return map[string]any{"proof_data": hex(p.Nonce), "client_proof": hex(p.Proof)} }
	case "AUTH_RECONNECT_PROOF server":
		return new(packet.ReconnectVerdict), func() map[string]any { return nil }
	case "REALM_LIST client":
		return new(packet.RealmRequest), func() map[string]any { return nil }
	case "REALM_LIST server":
		p := new(packet.RealmList)
		return p, func() map[string]any { return map[string]any{"size": p.Size, "number_of_realms": len(p.Realms)} }
	}
	return nil, nil
}

func hex(data any) string { return fmt.Sprintf("%x", data) }

func TestVectors(t *testing.T) {
	var vectors []struct {
		Name, Protocol, From, Hex string
		Version                   int
		Fields                    map[string]any
	}
	msgtest.ReadShared(t, "vectors.json", &vectors)
	for _, v := range vectors {
		// The server sends no patches and no surveys.
		if v.Protocol != "login" || strings.HasPrefix(v.Name, "CMD_XFER") || v.Name == "CMD_SURVEY_RESULT" {
			continue
		}
		p, values := packetFor(v.Name, v.From)
		data := msgtest.Unhex(t, v.Hex)
		switch p.(type) {
		case *packet.Challenge, *packet.Proof:
			if v.Version == 2 {
				data = append(data, 0) // version 3, which build 5875 speaks, adds the PIN flag
			}
		}
		var written bytes.Buffer
		stream, command := packet.NewStream(transport{iotest.OneByteReader(bytes.NewReader(data)), &written}, 1024), packet.Command(data[0])
		if err := errors.Join(stream.Read(command, p), stream.Write(command, p)); err != nil || !bytes.Equal(written.Bytes(), data) {
			t.Errorf("%s: %x became %x, %v", v.Name, data, written.Bytes(), err)
		}
		for name, got := range values() {
			if want, stated := v.Fields[name]; stated && fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("%s.%s is %v, not %v", v.Name, name, got, want)
			}
		}
	}
}

func TestMergedPacketsAreReadApartAndALongOneRefused(t *testing.T) {
	var pipe bytes.Buffer
	stream := packet.NewStream(&pipe, 128)
	_ = stream.Write(packet.CommandRealmList, new(packet.RealmRequest))
	_ = stream.Write(packet.CommandProof, &packet.Proof{Proof: [20]byte{9}})
	_ = stream.Write(packet.CommandProof, &packet.Proof{Telemetry: make([]packet.TelemetryKey, 2)})
	var proof packet.Proof
	err := errors.Join(stream.Read(packet.CommandRealmList, new(packet.RealmRequest)), stream.Read(packet.CommandProof, &proof))
	if err != nil || proof.Proof[0] != 9 {
		t.Fatalf("got %+v, %v", proof, err)
	}
	if err := stream.Read(packet.CommandProof, &proof); !errors.Is(err, bufio.ErrBufferFull) {
		t.Fatalf("got %v", err)
	}
}
