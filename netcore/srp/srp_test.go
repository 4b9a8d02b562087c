package srp

import (
	"bytes"
	"encoding/binary"
	"errors"
	"testing"

	"realmsmith/internal/msgtest"
)

func TestVectors(t *testing.T) {
	var vectors []map[string]any
	msgtest.ReadShared(t, "crypto_vectors.json", &vectors)
	for i, vector := range vectors {
		v := inputs{t, vector}
		kind := v.text("kind")
		if kind == "parameters" && (v.key("N") != Prime() || vector["g"] != float64(Generator)) {
			t.Error("the group differs")
		}
		if kind == "parameters" || kind == "header_encrypt" || kind == "header_decrypt" {
			continue // package conn has the header cipher
		}
		if got := v.compute(kind); !bytes.Equal(got, v.bytes("expected")) {
			t.Errorf("vector %d, %s: got %x, want %s", i, kind, got, v.text("expected"))
		}
	}
}

type inputs struct {
	t      *testing.T
	values map[string]any
}

func (v inputs) text(name string) string  { return v.values[name].(string) }
func (v inputs) bytes(name string) []byte { return msgtest.Unhex(v.t, v.text(name)) }
func (v inputs) key(name string) Key      { return Key(v.bytes(name)) }
func (v inputs) proof(name string) Proof  { return Proof(v.bytes(name)) }
func (v inputs) session() SessionKey      { return SessionKey(v.bytes("session_key")) }
func (v inputs) seed(name string) uint32  { return binary.LittleEndian.Uint32(v.bytes(name)) }

func (v inputs) compute(kind string) []byte {
	key, proof := func(k Key) []byte { return k[:] }, func(p Proof) []byte { return p[:] }
	switch kind {
	case "verifier":
		return key(saltedSecret(v.text("username"), v.text("password"), v.key("salt")).Verifier)
	case "server_public_key":
		return key(serverPublicKey(v.key("verifier"), v.key("server_private_key")))
	case "client_public_key":
		return key(raise(v.bytes("client_private_key")))
	case "scrambler":
		return proof(scrambler(v.key("client_public_key"), v.key("server_public_key")))
	case "server_S":
		return key(serverSecret(v.key("client_public_key"), v.key("verifier"), v.key("server_private_key"), v.proof("u")))
	case "client_S":
		return key(clientSecret(v.key("server_public_key"), v.key("client_private_key"), v.proof("x"), v.proof("u")))
	case "interleave":
		session := interleave(v.key("S"))
		return session[:]
	case "M1":
		return proof(clientProof(v.text("username"), v.key("salt"), v.key("client_public_key"), v.key("server_public_key"), v.session()))
	case "M2":
		return proof(serverProof(v.key("client_public_key"), v.proof("client_proof"), v.session()))
	case "reconnect_proof":
		return proof(ReconnectProof(v.text("username"), [16]byte(v.bytes("client_data")), [16]byte(v.bytes("server_data")), v.session()))
	case "world_proof":
		return proof(WorldProof(v.text("username"), v.seed("client_seed"), v.seed("server_seed"), v.session()))
	}
	return nil
}

func TestOnlyTheRightPasswordAgreesOnAKey(t *testing.T) {
	secret := NewSecret("anna", "Grüße")
	for password, want := range map[string]error{"Grüße": nil, "GRüßE": nil, "GRÜßE": ErrProof, "": ErrProof} {
		challenge := NewChallenge("ANNA", secret)
		answer, err := NewAnswer("Anna", password, secret.Salt, challenge.PublicKey)
		if err != nil {
			t.Fatal(err)
		}
		key, proof, err := challenge.Verify(answer.PublicKey, answer.Proof)
		if agreed := key == answer.SessionKey && proof == answer.ServerProof; !errors.Is(err, want) || agreed != (want == nil) {
			t.Errorf("%q: agreed %t, %v", password, agreed, err)
		}
	}
}

// With such a key the secret is zero, so the right proof can be made without the password.
func TestAMultipleOfThePrimeIsRefused(t *testing.T) {
	secret := NewSecret("anna", "secret")
	for _, public := range []Key{{}, Prime()} {
		challenge := NewChallenge("anna", secret)
		proof := clientProof("anna", secret.Salt, public, challenge.PublicKey, interleave(Key{}))
		if _, _, err := challenge.Verify(public, proof); !errors.Is(err, errPublicKey) {
			t.Errorf("the server took %x: %v", public, err)
		}
		if _, err := NewAnswer("anna", "secret", secret.Salt, public); !errors.Is(err, errPublicKey) {
			t.Errorf("the client took %x: %v", public, err)
		}
	}
}
