package srp

import (
	"crypto/sha1"
	"crypto/subtle"
	"math/big"
	"slices"
)

// Generator is the group's generator, which the server tells the client along with Prime.
const Generator = 7

var (
	prime, _   = new(big.Int).SetString("894B645E89E1535BBDAD5B8B290650530801B18EBFBF5E8FAB3C82872A3E9BB7", 16)
	generator  = big.NewInt(Generator)
	multiplier = big.NewInt(3)
)

// Prime returns the group's modulus.
func Prime() Key { return toKey(prime) }

func number(littleEndian []byte) *big.Int {
	bigEndian := slices.Clone(littleEndian)
	slices.Reverse(bigEndian)
	return new(big.Int).SetBytes(bigEndian)
}

func toKey(n *big.Int) (key Key) {
	slices.Reverse(n.FillBytes(key[:]))
	return key
}

func power(base, exponent *big.Int) *big.Int { return new(big.Int).Exp(base, exponent, prime) }

func hash(parts ...[]byte) Proof {
	return sha1.Sum(slices.Concat(parts...))
}

// degenerate reports whether a public key would make the secret zero, whatever the password.
func degenerate(public Key) bool {
	n := number(public[:])
	return n.Mod(n, prime).Sign() == 0
}

func passwordKey(name, password string, salt Key) Proof {
	inner := hash([]byte(Normalize(name + ":" + password)))
	return hash(salt[:], inner[:])
}

// raise returns the generator to the power of a secret.
func raise(secret []byte) Key { return toKey(power(generator, number(secret))) }

func serverPublicKey(verifier, private Key) Key {
	n := new(big.Int).Mul(multiplier, number(verifier[:]))
	n.Add(n, power(generator, number(private[:])))
	return toKey(n.Mod(n, prime))
}

func scrambler(clientPublic, serverPublic Key) Proof { return hash(clientPublic[:], serverPublic[:]) }

func serverSecret(clientPublic, verifier, private Key, u Proof) Key {
	base := power(number(verifier[:]), number(u[:]))
	return toKey(power(base.Mul(base, number(clientPublic[:])), number(private[:])))
}

func clientSecret(serverPublic, private Key, x, u Proof) Key {
	base := power(generator, number(x[:]))
	base.Sub(number(serverPublic[:]), base.Mul(base, multiplier))
	exponent := new(big.Int).Mul(number(u[:]), number(x[:]))
	return toKey(power(base.Mod(base, prime), exponent.Add(exponent, number(private[:]))))
}

// interleave hashes the even and the odd bytes of the secret apart. Like the client, it first drops
// every leading pair of bytes that begins with a zero.
func interleave(secret Key) (key SessionKey) {
	rest := secret[:]
	for len(rest) > 0 && rest[0] == 0 {
		rest = rest[2:]
	}
	var halves [2][]byte
	for i, b := range rest {
		halves[i%2] = append(halves[i%2], b)
	}
	digests := [2]Proof{hash(halves[0]), hash(halves[1])}
	for i := range key {
		key[i] = digests[i%2][i/2]
	}
	return key
}

func clientProof(name string, salt, clientPublic, serverPublic Key, key SessionKey) Proof {
	modulus := Prime()
	group, generatorHash, nameHash := hash(modulus[:]), hash([]byte{Generator}), hash([]byte(Normalize(name)))
	subtle.XORBytes(group[:], group[:], generatorHash[:])
	return hash(group[:], nameHash[:], salt[:], clientPublic[:], serverPublic[:], key[:])
}

func serverProof(clientPublic Key, proof Proof, key SessionKey) Proof {
	return hash(clientPublic[:], proof[:], key[:])
}
