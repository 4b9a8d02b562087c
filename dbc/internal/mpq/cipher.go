package mpq

import "encoding/binary"

// The uses of a name's hash, each of which has 256 of the table's entries. The cipher has the last 256.
const (
	HashPosition = iota
	HashCheckA
	HashCheckB
	HashKey
	cipherEntries
)

var table = func() (entries [(cipherEntries + 1) * 256]uint32) {
	seed := uint32(0x100001)
	next := func() uint32 {
		seed = (seed*125 + 3) % 0x2aaaab
		return seed & 0xffff
	}
	for first := range 256 {
		for i := first; i < len(entries); i += 256 {
			entries[i] = next() << 16
			entries[i] |= next()
		}
	}
	return entries
}()

// Hash is of a name in any letter case.
func Hash(name string, use uint32) uint32 {
	sum, carry := uint32(0x7fed7fed), uint32(0xeeeeeeee)
	for _, letter := range []byte(name) {
		if 'a' <= letter && letter <= 'z' {
			letter -= 'a' - 'A'
		}
		sum = table[use<<8+uint32(letter)] ^ (sum + carry)
		carry += uint32(letter) + sum + carry<<5 + 3
	}
	return sum
}

// Encrypt is for tests that write archives. Like decrypt it works in place, and leaves bytes after the last whole word plain.
func Encrypt(data []byte, key uint32) { crypt(data, key, true) }

func decrypt(data []byte, key uint32) { crypt(data, key, false) }

func crypt(data []byte, key uint32, isPlain bool) {
	carry := uint32(0xeeeeeeee)
	for ; len(data) >= 4; data = data[4:] {
		carry += table[cipherEntries<<8+key&0xff]
		word := binary.LittleEndian.Uint32(data)
		binary.LittleEndian.PutUint32(data, word^(key+carry))
		if !isPlain {
			word ^= key + carry
		}
		key = (^key<<21 + 0x11111111) | key>>11
		carry += word + carry<<5 + 3
	}
}
