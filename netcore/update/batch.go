package update

import (
	"encoding/binary"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/wire"
)

const (
	// maxBody keeps a message well inside the 16 bits of a frame's size.
	maxBody = 32 << 10
	// bodyHead is the count of blocks and the transport flag.
	bodyHead      = 5
	maxPackedGUID = 9
	// keptBytes lets go of the large buffer that entering a world leaves behind.
	keptBytes = 4 << 10
)

// Batch collects one viewer's blocks, in order, until they are flushed. The zero value is ready.
type Batch struct {
	// bodies holds the messages' bodies end to end, and starts says where each begins.
	bodies []byte
	starts []int
	// removals is where the last block keeps its count if that block is a list of removals, or else zero.
	removals int
}

// Compressor is the zlib state that the batches of one goroutine share.
type Compressor struct {
	// From is the size of the smallest body that is worth compressing.
	From     int
	deflater wire.Deflater
}

// DefaultCompressFrom is the size below which zlib saves too few bytes to be worth its time.
const DefaultCompressFrom = 512

// NewCompressor returns a Compressor.
func NewCompressor() *Compressor { return &Compressor{From: DefaultCompressFrom} }

// Empty reports whether Flush would append nothing.
func (b *Batch) Empty() bool { return len(b.bodies) == 0 }

// Add copies one block from Values. An empty block is ignored.
func (b *Batch) Add(block []byte) {
	if len(block) == 0 {
		return
	}
	if !b.fits(len(block)) {
		b.starts = append(b.starts, len(b.bodies))
		b.bodies = append(b.bodies, make([]byte, bodyHead)...)
	}
	b.increment(b.starts[len(b.starts)-1])
	b.bodies = append(b.bodies, block...)
	b.removals = 0
}

// MarkTransport flags the message that holds the latest block as one that creates a transport.
func (b *Batch) MarkTransport() {
	if !b.Empty() {
		b.bodies[b.starts[len(b.starts)-1]+bodyHead-1] = 1
	}
}

// AddOutOfRange takes an object out of view. Removals in a row share a block.
func (b *Batch) AddOutOfRange(guid uint64) {
	if b.removals == 0 || !b.fits(maxPackedGUID) {
		var room [5 + maxPackedGUID]byte
		block := wire.AppendPacked(wire.AppendU32(append(room[:0], uint8(msg.UpdateTypeOutOfRange)), 1), guid)
		b.Add(block)
		b.removals = len(b.bodies) - len(block) + 1
		return
	}
	b.increment(b.removals)
	b.bodies = wire.AppendPacked(b.bodies, guid)
}

func (b *Batch) fits(size int) bool {
	return !b.Empty() && len(b.bodies)-b.starts[len(b.starts)-1]+size <= maxBody
}

func (b *Batch) increment(at int) {
	binary.LittleEndian.PutUint32(b.bodies[at:], binary.LittleEndian.Uint32(b.bodies[at:])+1)
}

// Flush appends the blocks as whole frames and empties the batch.
func (b *Batch) Flush(dst []byte, z *Compressor) []byte {
	for i, start := range b.starts {
		end := len(b.bodies)
		if i+1 < len(b.starts) {
			end = b.starts[i+1]
		}
		dst = z.appendFrame(dst, b.bodies[start:end])
	}
	b.bodies, b.starts, b.removals = b.bodies[:0], b.starts[:0], 0
	if cap(b.bodies) > keptBytes {
		b.bodies = nil
	}
	return dst
}

func (z *Compressor) appendFrame(dst, body []byte) []byte {
	start := len(dst)
	if len(body) >= z.From {
		dst = z.deflater.Append(msg.BeginFrame(dst, msg.SMSG_COMPRESSED_UPDATE_OBJECT), body)
	}
	if len(dst) == start || len(dst)-start >= msg.HeaderSize+len(body) {
		dst = append(msg.BeginFrame(dst[:start], msg.SMSG_UPDATE_OBJECT), body...)
	}
	msg.EndFrame(dst, start)
	return dst
}
