// Package msg has the messages of the world protocol. They are declared in defs/, from which
// tools/msggen writes a struct and a Definition for each; docs/protocol.md explains the format.
package msg

import (
	"encoding/binary"
	"fmt"

	"realmsmith/netcore/wire"
)

// Opcode says which message a frame holds.
type Opcode uint16

func (op Opcode) String() string {
	for _, def := range [...]*Definition{FromClient(op), FromServer(op)} {
		if def != nil {
			return def.Name
		}
	}
	return fmt.Sprintf("opcode %#05x", uint16(op))
}

// Droppable reports whether it is a message of the server that a client can do without.
func (op Opcode) Droppable() bool {
	def := FromServer(op)
	return def != nil && def.Droppable
}

// Message is a pointer to one of the Client or Server structs.
type Message interface {
	Opcode() Opcode
	// Append appends the body. A list that is longer than its count can say is cut short.
	Append(dst []byte) []byte
	// Decode replaces the message by the one in body, and keeps no reference to body. Bytes after the last
	// field are an error from a server, but not from a client, which pads some of its requests.
	Decode(body []byte) error
}

// Subjects is a message about objects that its receiver must have in view. A zero guid is no object.
type Subjects interface {
	Subjects() []uint64
}

// Scope says who handles a client's message.
type Scope uint8

// The scopes. A server's message has none.
const (
	ScopeSession  Scope = iota + 1 // the connection's own goroutine
	ScopeMovement                  // the engine, in the player's world
	ScopeWorld                     // rules, in the player's world
	ScopeRealm                     // rules, on the realm
)

// Definition describes a message in one direction. It must not be changed.
type Definition struct {
	Name   string
	Opcode Opcode
	Scope  Scope
	// Droppable is set if a client that lags can do without the message.
	Droppable bool
	Layout    []wire.Field
	New       func() Message
}

// Enum is a set of named numbers or flags.
type Enum struct {
	Name   string
	Values []Named
}

// Named is one value of an Enum.
type Named struct {
	Name  string
	Value uint32
}

func (e *Enum) nameOf(value uint32) string {
	for _, named := range e.Values {
		if named.Value == value {
			return named.Name
		}
	}
	return fmt.Sprintf("%s(%d)", e.Name, value)
}

// direction indexes the messages of one sender. Opcodes are small, so a slice serves.
type direction struct {
	byOpcode []*Definition
	byName   map[string]*Definition
}

var fromClient, fromServer = index(ClientMessages), index(ServerMessages)

func index(definitions []*Definition) direction {
	d := direction{byName: make(map[string]*Definition, len(definitions))}
	for _, def := range definitions {
		for int(def.Opcode) >= len(d.byOpcode) {
			d.byOpcode = append(d.byOpcode, nil)
		}
		d.byOpcode[def.Opcode], d.byName[def.Name] = def, def
	}
	return d
}

func (d *direction) find(op Opcode) *Definition {
	if int(op) < len(d.byOpcode) {
		return d.byOpcode[op]
	}
	return nil
}

// FromClient returns the client's message with the opcode, or nil.
func FromClient(op Opcode) *Definition { return fromClient.find(op) }

// FromServer returns the server's message with the opcode, or nil.
func FromServer(op Opcode) *Definition { return fromServer.find(op) }

// ClientNamed returns the client's message with a name such as "CMSG_PING", or nil.
func ClientNamed(name string) *Definition { return fromClient.byName[name] }

// ServerNamed returns the server's message with a name such as "SMSG_PONG", or nil.
func ServerNamed(name string) *Definition { return fromServer.byName[name] }

// A server's frame is a big-endian size that counts the opcode and the body, the opcode, and the body.
const (
	HeaderSize = 4
	MaxBody    = 0xffff - 2
)

// AppendFrame appends a server's message with its header, not yet enciphered.
func AppendFrame(dst []byte, m Message) []byte {
	start := len(dst)
	dst = m.Append(BeginFrame(dst, m.Opcode()))
	EndFrame(dst, start)
	return dst
}

// BeginFrame appends the header for a body that the caller appends before calling EndFrame.
func BeginFrame(dst []byte, op Opcode) []byte {
	return wire.AppendU16(append(dst, 0, 0), uint16(op))
}

// EndFrame completes the frame whose header is at dst[start]. With a body beyond MaxBody the frame stays
// incomplete, and SplitFrame refuses it.
func EndFrame(dst []byte, start int) {
	if body := len(dst) - start - HeaderSize; body <= MaxBody {
		binary.BigEndian.PutUint16(dst[start:], uint16(body+2))
	}
}

// SplitFrame takes the first of a run of server's frames. It reports false unless that frame is complete.
func SplitFrame(frames []byte) (op Opcode, body, rest []byte, ok bool) {
	if len(frames) < HeaderSize {
		return 0, nil, nil, false
	}
	end := 2 + int(binary.BigEndian.Uint16(frames))
	if end < HeaderSize || end > len(frames) {
		return 0, nil, nil, false
	}
	return Opcode(binary.LittleEndian.Uint16(frames[2:])), frames[HeaderSize:end], frames[end:], true
}
