// Package srp is both sides of the client's variant of SRP6, by which it proves its password without
// sending it and comes to share a session key with the server.
package srp

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/binary"
	"errors"
)

type (
	// Key is a number or a salt in wire order: little-endian, at full width.
	Key = [32]byte
	// Proof is a SHA-1 digest.
	Proof = [20]byte
	// SessionKey is the secret that a login leaves with both sides.
	SessionKey = [40]byte
)

// Why an exchange fails.
var (
	errPublicKey = errors.New("the public key is a multiple of the prime")
	ErrProof     = errors.New("the proof is wrong")
)

// Normalize puts a name or a password in the case that the client sends: only ASCII letters change.
func Normalize(text string) string {
	upper := []byte(text)
	for i, b := range upper {
		if 'a' <= b && b <= 'z' {
			upper[i] = b - 'a' + 'A'
		}
	}
	return string(upper)
}

// Equal compares two proofs in constant time.
func Equal(a, b Proof) bool { return subtle.ConstantTimeCompare(a[:], b[:]) == 1 }

// Secret is all that a server keeps of a password.
type Secret struct{ Salt, Verifier Key }

// NewSecret derives a secret with a random salt.
func NewSecret(name, password string) Secret { return saltedSecret(name, password, randomKey()) }

// Matches reports, in constant time, whether the secret was made from a name and a password.
func (s Secret) Matches(name, password string) bool {
	tried := saltedSecret(name, password, s.Salt)
	return subtle.ConstantTimeCompare(tried.Verifier[:], s.Verifier[:]) == 1
}

// SecretOfDigest is NewSecret for a password of which only the SHA-1 of NAME:PASSWORD is known.
func SecretOfDigest(digest Proof) Secret {
	salt := randomKey()
	x := hash(salt[:], digest[:])
	return Secret{Salt: salt, Verifier: raise(x[:])}
}

func saltedSecret(name, password string, salt Key) Secret {
	x := passwordKey(name, password, salt)
	return Secret{Salt: salt, Verifier: raise(x[:])}
}

func randomKey() (key Key) {
	_, _ = rand.Read(key[:]) // documented never to fail
	return key
}

// Challenge is the server's side of one attempt to log in.
type Challenge struct {
	PublicKey Key
	name      string
	secret    Secret
	private   Key
}

// NewChallenge begins an attempt. The client is sent its PublicKey and the salt.
func NewChallenge(name string, secret Secret) *Challenge {
	private := randomKey()
	return &Challenge{PublicKey: serverPublicKey(secret.Verifier, private), name: name, secret: secret, private: private}
}

// Verify checks the client's answer, and returns the session key and the server's own proof.
func (c *Challenge) Verify(clientPublic Key, proof Proof) (SessionKey, Proof, error) {
	if degenerate(clientPublic) {
		return SessionKey{}, Proof{}, errPublicKey
	}
	key := interleave(serverSecret(clientPublic, c.secret.Verifier, c.private, scrambler(clientPublic, c.PublicKey)))
	if !Equal(proof, clientProof(c.name, c.secret.Salt, clientPublic, c.PublicKey, key)) {
		return SessionKey{}, Proof{}, ErrProof
	}
	return key, serverProof(clientPublic, proof, key), nil
}

// Answer is the client's side: it sends PublicKey and Proof, and expects ServerProof.
type Answer struct {
	PublicKey          Key
	Proof, ServerProof Proof
	SessionKey         SessionKey
}

// NewAnswer answers a challenge.
func NewAnswer(name, password string, salt, serverPublic Key) (Answer, error) {
	if degenerate(serverPublic) {
		return Answer{}, errPublicKey
	}
	private := randomKey()
	public := raise(private[:])
	key := interleave(clientSecret(serverPublic, private, passwordKey(name, password, salt), scrambler(public, serverPublic)))
	proof := clientProof(name, salt, public, serverPublic, key)
	return Answer{PublicKey: public, Proof: proof, ServerProof: serverProof(public, proof, key), SessionKey: key}, nil
}

// ReconnectProof shows the login server that a client still holds its session key.
func ReconnectProof(name string, clientNonce, serverNonce [16]byte, key SessionKey) Proof {
	return hash([]byte(Normalize(name)), clientNonce[:], serverNonce[:], key[:])
}

// WorldProof shows the world server that a client holds the session key.
func WorldProof(name string, clientSeed, serverSeed uint32, key SessionKey) Proof {
	var seeds [12]byte
	binary.LittleEndian.PutUint32(seeds[4:], clientSeed)
	binary.LittleEndian.PutUint32(seeds[8:], serverSeed)
	return hash([]byte(Normalize(name)), seeds[:], key[:])
}
