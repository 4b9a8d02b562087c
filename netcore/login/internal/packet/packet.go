// Package packet has the packets of the login protocol, as login.def declares them, and their framing.
package packet

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"realmsmith/netcore/wire"
)

// Packet is a pointer to one of the structs.
type Packet interface {
	Append(dst []byte) []byte
	Read(r *wire.Reader)
}

// Stream carries packets over a transport.
type Stream struct {
	reader *bufio.Reader
	writer io.Writer
}

// NewStream returns a stream that refuses to read a packet of more than limit bytes.
func NewStream(transport io.ReadWriter, limit int) *Stream {
	return &Stream{bufio.NewReaderSize(transport, limit), transport}
}

// Write sends a packet.
func (s *Stream) Write(command Command, p Packet) error {
	_, err := s.writer.Write(p.Append([]byte{uint8(command)}))
	return err
}

// Peek waits for the command of the next packet, and leaves it for Read.
func (s *Stream) Peek() (Command, error) {
	first, err := s.reader.Peek(1)
	if err != nil {
		return 0, err
	}
	return Command(first[0]), nil
}

// Read fills p from the next packet, which must have the command. Packets have no common length field,
// so it decodes afresh whenever more bytes arrive.
func (s *Stream) Read(command Command, p Packet) error {
	for need := 1; ; need = s.reader.Buffered() + 1 {
		if _, err := s.reader.Peek(need); err != nil {
			return err
		}
		arrived, _ := s.reader.Peek(s.reader.Buffered())
		if Command(arrived[0]) != command {
			return fmt.Errorf("expected command %#x, got %#x", command, arrived[0])
		}
		r := wire.NewReader(arrived[1:])
		if p.Read(&r); !errors.Is(r.Err(), wire.ErrShort) {
			_, _ = s.reader.Discard(len(arrived) - r.Len())
			return r.Err()
		}
	}
}
