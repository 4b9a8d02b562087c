// Package conn carries messages over a world connection: the header cipher and framing, which need no
// particular transport, and on top of them a connection with a bounded send queue.
package conn

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/srp"
	"realmsmith/netcore/wire"
)

// MaxClientBody is the largest body that a client may send, unless the options say otherwise.
const MaxClientBody = 10 << 10

// A client's header is like the server's, but with four bytes of opcode.
const clientHeaderSize = 6

// ErrFrame is a header that no message could have. After one, the stream cannot be followed any more.
var ErrFrame = errors.New("malformed frame")

var errIncomplete = fmt.Errorf("%w: a message to the client is incomplete or beyond %d bytes", ErrFrame, msg.MaxBody)

// Codec frames one direction of a connection. The zero value leaves headers plain, as they are until
// CMSG_AUTH_SESSION.
type Codec struct {
	key      srp.SessionKey
	keyed    bool
	index    int
	previous byte
	// header and body are reused by each read.
	header [clientHeaderSize]byte
	body   []byte
}

// NewCodec returns a codec that enciphers or deciphers headers.
func NewCodec(key srp.SessionKey) *Codec { return &Codec{key: key, keyed: true} }

func (c *Codec) nextKeyByte() byte {
	b := c.key[c.index]
	if c.index++; c.index == len(c.key) {
		c.index = 0
	}
	return b
}

func (c *Codec) encipher(header []byte) {
	for i := 0; c.keyed && i < len(header); i++ {
		c.previous += header[i] ^ c.nextKeyByte()
		header[i] = c.previous
	}
}

func (c *Codec) decipher(header []byte) {
	for i := 0; c.keyed && i < len(header); i++ {
		header[i], c.previous = (header[i]-c.previous)^c.nextKeyByte(), header[i]
	}
}

// seal enciphers, in place, the headers of a run of the server's frames. It fails at one that is incomplete.
func (c *Codec) seal(frames []byte) error {
	for len(frames) > 0 {
		_, _, rest, ok := msg.SplitFrame(frames)
		if !ok {
			return errIncomplete
		}
		c.encipher(frames[:msg.HeaderSize])
		frames = rest
	}
	return nil
}

// AppendFromClient appends a client's frame, ready to be written.
func (c *Codec) AppendFromClient(dst []byte, op msg.Opcode, body []byte) []byte {
	start := len(dst)
	dst = wire.AppendU32(binary.BigEndian.AppendUint16(dst, uint16(len(body)+4)), uint32(op))
	c.encipher(dst[start:])
	return append(dst, body...)
}

// ReadFromClient reads one of a client's frames. The body lasts until the next read.
func (c *Codec) ReadFromClient(r io.Reader) (msg.Opcode, []byte, error) {
	return c.read(r, clientHeaderSize, MaxClientBody)
}

// ReadFromServer reads one of the server's frames. The body lasts until the next read.
func (c *Codec) ReadFromServer(r io.Reader) (msg.Opcode, []byte, error) {
	return c.read(r, msg.HeaderSize, msg.MaxBody)
}

func (c *Codec) read(r io.Reader, headerSize, maxBody int) (msg.Opcode, []byte, error) {
	header := c.header[:]
	if _, err := io.ReadFull(r, header[:headerSize]); err != nil {
		return 0, nil, err
	}
	c.decipher(header[:headerSize])
	size := 2 + int(binary.BigEndian.Uint16(header)) - headerSize
	op := binary.LittleEndian.Uint32(header[2:])
	if size < 0 || size > maxBody || op > math.MaxUint16 {
		return 0, nil, fmt.Errorf("%w: opcode %#x with a body of %d bytes", ErrFrame, op, size)
	}
	c.body = slices.Grow(c.body[:0], size)
	body := c.body[:size]
	if _, err := io.ReadFull(r, body); err != nil {
		return 0, nil, err
	}
	return msg.Opcode(op), body, nil
}
