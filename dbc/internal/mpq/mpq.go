// Package mpq reads files out of the game client's archives.
package mpq

import (
	"bytes"
	"compress/bzip2"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
)

// The reasons why an archive or a file in it cannot be read.
var (
	errForeign   = errors.New("it is not an MPQ archive")
	errTruncated = errors.New("the archive is cut short")
	errDamaged   = errors.New("the archive is damaged")
)

const (
	magic = "MPQ\x1a"
	// An archive begins at a multiple of headerAlignment within the first headerSearch bytes.
	headerAlignment, headerSearch = 512, 1 << 20
	maxSectorShift                = 15
	// maxFileSize is several times that of the client's largest table.
	maxFileSize = 64 << 20
)

// The flags of a block.
const (
	imploded    = 0x100
	compressed  = 0x200
	encrypted   = 0x10000
	keyAdjusted = 0x20000
	singleUnit  = 0x1000000
	deleted     = 0x2000000
	exists      = 0x80000000
)

type header struct {
	Magic                     [4]byte
	HeaderSize, ArchiveSize   uint32
	Version, SectorShift      uint16
	SlotsOffset, BlocksOffset uint32
	SlotCount, BlockCount     uint32
}

// slot is an entry of the hash table.
type slot struct{ CheckA, CheckB, Locale, Block uint32 }

const neverUsed = 0xffffffff

type block struct{ Offset, StoredSize, Size, Flags uint32 }

// Archive is an open archive.
type Archive struct {
	contents   *io.SectionReader
	sectorSize uint32
	slots      []slot
	blocks     []block
}

// Open reads the directory of an archive of some size.
func Open(file io.ReaderAt, size int64) (*Archive, error) {
	for start := int64(0); start < min(size, headerSearch); start += headerAlignment {
		var h header
		contents := io.NewSectionReader(file, start, size-start)
		if err := binary.Read(contents, binary.LittleEndian, &h); errors.Is(err, io.ErrUnexpectedEOF) {
			return nil, errTruncated
		} else if err != nil {
			return nil, err
		}
		if string(h.Magic[:]) == magic {
			return open(contents, h)
		}
	}
	return nil, errForeign
}

func open(contents *io.SectionReader, h header) (a *Archive, err error) {
	if h.SectorShift > maxSectorShift {
		return nil, fmt.Errorf("%w: its sectors are too large", errDamaged)
	}
	a = &Archive{contents: contents, sectorSize: 512 << h.SectorShift}
	if a.slots, err = readTable[slot](a, "(hash table)", h.SlotsOffset, h.SlotCount); err != nil {
		return nil, err
	}
	if a.blocks, err = readTable[block](a, "(block table)", h.BlocksOffset, h.BlockCount); err != nil {
		return nil, err
	}
	return a, nil
}

func readTable[T slot | block](a *Archive, name string, offset, count uint32) ([]T, error) {
	const entrySize = 16
	data, err := a.read(offset, int64(count)*entrySize)
	if err != nil {
		return nil, err
	}
	decrypt(data, Hash(name, HashKey))
	entries := make([]T, count)
	_, err = binary.Decode(data, binary.LittleEndian, entries)
	return entries, err
}

func (a *Archive) read(offset uint32, length int64) ([]byte, error) {
	if int64(offset)+length > a.contents.Size() {
		return nil, errTruncated
	}
	data := make([]byte, length)
	_, err := io.ReadFull(io.NewSectionReader(a.contents, int64(offset), length), data)
	return data, err
}

func (a *Archive) find(name string) (block, bool) {
	first, checkA, checkB := uint64(Hash(name, HashPosition)), Hash(name, HashCheckA), Hash(name, HashCheckB)
	for i := range a.slots {
		s := a.slots[(first+uint64(i))%uint64(len(a.slots))]
		if s.Block == neverUsed {
			break
		}
		if s.CheckA == checkA && s.CheckB == checkB && int64(s.Block) < int64(len(a.blocks)) {
			return a.blocks[s.Block], a.blocks[s.Block].Flags&(exists|deleted) == exists
		}
	}
	return block{}, false
}

// ReadFile returns a file, whose name has \ after its folders and may be in any letter case, or [fs.ErrNotExist].
func (a *Archive) ReadFile(name string) ([]byte, error) {
	b, found := a.find(name)
	switch {
	case !found:
		return nil, fs.ErrNotExist
	case b.Size > maxFileSize:
		return nil, fmt.Errorf("it unpacks to more than %d MB", maxFileSize>>20)
	case b.Flags&imploded != 0:
		return nil, unsupported("PKWARE's implode")
	case b.Size == 0:
		return nil, nil
	}
	stored, err := a.read(b.Offset, int64(b.StoredSize))
	if err != nil {
		return nil, err
	}
	key := Hash(name[strings.LastIndex(name, `\`)+1:], HashKey)
	if b.Flags&keyAdjusted != 0 {
		key = (key + b.Offset) ^ b.Size
	}
	return b.unpack(stored, a.sectorSize, key)
}

func (b block) unpack(stored []byte, sectorSize, key uint32) (file []byte, err error) {
	if b.Flags&singleUnit != 0 {
		sectorSize = b.Size
	}
	bounds, err := b.sectorBounds(stored, sectorSize, key)
	if err != nil {
		return nil, err
	}
	for i := range len(bounds) - 1 {
		if bounds[i] >= bounds[i+1] || bounds[i+1] > b.StoredSize {
			return nil, fmt.Errorf("%w: a sector lies outside its file", errDamaged)
		}
		sector, size := stored[bounds[i]:bounds[i+1]], int(min(sectorSize, b.Size-uint32(len(file))))
		if b.Flags&encrypted != 0 {
			decrypt(sector, key+uint32(i))
		}
		// A sector that compression would not have shortened is stored as it is.
		if b.Flags&compressed != 0 && len(sector) < size {
			if sector, err = decompress(sector, size); err != nil {
				return nil, err
			}
		}
		if len(sector) != size {
			return nil, fmt.Errorf("%w: a sector has the wrong length", errDamaged)
		}
		file = append(file, sector...)
	}
	return file, nil
}

// sectorBounds returns where each sector begins in what is stored, and where the last ends.
func (b block) sectorBounds(stored []byte, sectorSize, key uint32) ([]uint32, error) {
	bounds := make([]uint32, (b.Size+sectorSize-1)/sectorSize+1)
	if b.Flags&singleUnit != 0 || b.Flags&compressed == 0 {
		for i := range bounds {
			bounds[i] = uint32(i) * sectorSize
		}
		bounds[len(bounds)-1] = b.StoredSize
		return bounds, nil
	}
	if b.Flags&encrypted != 0 {
		decrypt(stored[:min(len(stored), binary.Size(bounds))], key-1)
	}
	if _, err := binary.Decode(stored, binary.LittleEndian, bounds); err != nil {
		return nil, fmt.Errorf("%w: a file is shorter than its list of sectors", errDamaged)
	}
	return bounds, nil
}

func decompress(sector []byte, size int) (plain []byte, err error) {
	const byZlib, byBzip2 = 0x02, 0x10
	var unpacked io.Reader
	switch method, packed := sector[0], bytes.NewReader(sector[1:]); method {
	case byZlib:
		unpacked, err = zlib.NewReader(packed)
	case byBzip2:
		unpacked = bzip2.NewReader(packed)
	default:
		return nil, unsupported(fmt.Sprintf("method %#x", method))
	}
	if err == nil {
		// Reading on to the end has the checksum verified.
		plain, err = io.ReadAll(io.LimitReader(unpacked, int64(size)+1))
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return plain, nil
}

func unsupported(method string) error {
	return fmt.Errorf("it is compressed with %s, and only zlib and bzip2 are read; extract the tables and name their folder", method)
}
