package session

import (
	"encoding/hex"
	"encoding/json"
	"io"
	"log/slog"
	"sync"
	"time"

	"realmsmith/engine/internal/seam"
	"realmsmith/netcore/msg"
)

// PacketLog writes every world message as a line of JSON, on the goroutines of the connections.
type PacketLog struct {
	log *slog.Logger

	mu     sync.Mutex
	output io.Writer
	failed bool
}

// NewPacketLog returns a packet log that reports to log if it has to give up.
func NewPacketLog(output io.Writer, log *slog.Logger) *PacketLog {
	return &PacketLog{output: output, log: log}
}

type packetLine struct {
	Time      time.Time      `json:"time"`
	Session   seam.SessionID `json:"session"`
	Direction string         `json:"direction"`
	Name      string         `json:"name"`
	Hex       string         `json:"hex"`
}

// tap returns what a session's connection calls for each message, or nil when there is no log.
func (p *PacketLog) tap(session seam.SessionID) func(bool, msg.Opcode, []byte) {
	if p == nil {
		return nil
	}
	return func(fromClient bool, op msg.Opcode, body []byte) {
		line := packetLine{Time: time.Now(), Session: session, Direction: "out", Name: op.String()}
		if fromClient {
			line.Direction = "in"
		}
		// This one holds the account's name and a proof of its key.
		if op != msg.CMSG_AUTH_SESSION {
			line.Hex = hex.EncodeToString(body)
		}
		p.write(line)
	}
}

func (p *PacketLog) write(line packetLine) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.failed {
		return
	}
	if err := json.NewEncoder(p.output).Encode(line); err != nil {
		p.failed = true
		p.log.Error("the packet log has stopped", "error", err)
	}
}
