package wire

import (
	"bytes"
	"errors"
	"io"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// MaxInflated is the most that the compressed part of a message may hold.
const MaxInflated = 128 << 10

// ErrCompressed is a compressed part that is corrupt, too large, or not of the size that it states.
var ErrCompressed = errors.New("the compressed part is corrupt or too large")

// Inflate replaces the unread bytes, a size and a zlib stream, by what they hold.
func (r *Reader) Inflate() {
	size := r.U32()
	if size == 0 {
		r.rest = nil
		return
	}
	if size > MaxInflated {
		r.fail(ErrCompressed)
		return
	}
	// The copy keeps the body of every other message from escaping to the heap.
	stream, err := zlib.NewReader(bytes.NewReader(bytes.Clone(r.rest)))
	if err != nil {
		r.fail(ErrCompressed)
		return
	}
	// Clients cut the checksum off some streams, so only the stated bytes are read.
	r.rest = make([]byte, size)
	if _, err := io.ReadFull(stream, r.rest); err != nil {
		r.fail(ErrCompressed)
	}
}

// Deflater compresses without allocating once it is warm. It is for one goroutine at a time.
type Deflater struct {
	writer *zlib.Writer
	out    bytes.Buffer
}

// Append appends the size of plain and then its zlib stream. Plain may lie in the spare capacity of dst.
func (d *Deflater) Append(dst, plain []byte) []byte {
	if len(plain) == 0 {
		return AppendU32(dst, 0)
	}
	// With a valid level and a buffer to write to, none of these calls can fail.
	if d.writer == nil {
		d.writer, _ = zlib.NewWriterLevel(&d.out, zlib.BestSpeed)
	}
	d.out.Reset()
	d.writer.Reset(&d.out)
	_, _ = d.writer.Write(plain)
	_ = d.writer.Close()
	return append(AppendU32(dst, uint32(len(plain))), d.out.Bytes()...)
}

var deflaters = sync.Pool{New: func() any { return new(Deflater) }}

// Deflate replaces dst[start:] by its compressed form.
func Deflate(dst []byte, start int) []byte {
	d := deflaters.Get().(*Deflater)
	defer deflaters.Put(d)
	return d.Append(dst[:start], dst[start:])
}
