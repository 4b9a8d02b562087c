// Package mpqtest writes archives for tests.
package mpqtest

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"maps"
	"slices"

	"realmsmith/dbc/internal/mpq"
)

// Archive returns an MPQ archive of some files, in sectors compressed with zlib as the client's are.
func Archive(files map[string][]byte) []byte {
	const headerSize, slotCount, present, compressed = 32, 128, 0x80000000, 0x200
	var body, blocks []byte
	slots := bytes.Repeat([]byte{0xff}, 16*slotCount)
	for i, name := range slices.Sorted(maps.Keys(files)) {
		stored := inSectors(files[name])
		blocks = words(blocks, headerSize+len(body), len(stored), len(files[name]), present|compressed)
		body = append(body, stored...)
		at := mpq.Hash(name, mpq.HashPosition) % slotCount
		for slots[16*at+15] != 0xff {
			at = (at + 1) % slotCount
		}
		words(slots[:16*at], int(mpq.Hash(name, mpq.HashCheckA)), int(mpq.Hash(name, mpq.HashCheckB)), 0, i)
	}
	mpq.Encrypt(slots, mpq.Hash("(hash table)", mpq.HashKey))
	mpq.Encrypt(blocks, mpq.Hash("(block table)", mpq.HashKey))
	slotsAt := headerSize + len(body)
	header := words([]byte("MPQ\x1a"), headerSize, slotsAt+len(slots)+len(blocks), 0, slotsAt, slotsAt+len(slots), slotCount, len(files))
	return slices.Concat(header, body, slots, blocks)
}

func inSectors(file []byte) []byte {
	const sectorSize, byZlib = 512, 2
	sectors := slices.Collect(slices.Chunk(file, sectorSize))
	first := 4 * (len(sectors) + 1)
	bounds, body := words(nil, first), []byte{}
	for _, sector := range sectors {
		packed := bytes.NewBuffer([]byte{byZlib})
		writer := zlib.NewWriter(packed)
		_, _ = writer.Write(sector) // A buffer takes everything.
		if _ = writer.Close(); packed.Len() < len(sector) {
			sector = packed.Bytes()
		}
		body = append(body, sector...)
		bounds = words(bounds, first+len(body))
	}
	return append(bounds, body...)
}

func words(to []byte, values ...int) []byte {
	for _, value := range values {
		to = binary.LittleEndian.AppendUint32(to, uint32(value))
	}
	return to
}
