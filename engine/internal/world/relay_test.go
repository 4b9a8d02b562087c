package world

import (
	"io"
	"net"
	"runtime"
	"testing"

	"realmsmith/engine/internal/seam"
	"realmsmith/netcore/conn"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/srp"
	"realmsmith/netcore/update"
)

type socketClient struct{ *conn.Conn }

func (socketClient) Notify(any) {}

// BenchmarkSteadyTick is a tick of a crowd of 100 in which one moves and one's health changes: from the mover's
// socket, through the mailbox, to the sockets of all.
func BenchmarkSteadyTick(b *testing.B) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(b, err)
	defer listener.Close()
	w, traffic := worldOf(b, make([]float32, 100)...), new(conn.Traffic)
	var client net.Conn
	var server *conn.Conn
	for _, p := range w.players {
		client, err = net.Dial("tcp", listener.Addr().String())
		check(b, err)
		defer client.Close()
		go func(from io.Reader) { _, _ = io.Copy(io.Discard, from) }(client)
		accepted, err := listener.Accept()
		check(b, err)
		server = conn.New(accepted, conn.Options{Traffic: traffic})
		server.Encrypt(srp.SessionKey{1})
		p.Client = socketClient{server}
	}
	mover, mailbox, codec := w.players[len(w.players)-1], seam.NewMailbox(), conn.NewCodec(srp.SessionKey{1})
	step, frame := (&msg.MovementInfo{Flags: msg.MovementFlagsForward}).Append(nil), []byte(nil)
	tick := func() {
		frame = codec.AppendFromClient(frame[:0], msg.MSG_MOVE_HEARTBEAT, step)
		_, err := client.Write(frame)
		check(b, err)
		opcode, body, err := server.Read(1 << 40)
		check(b, err)
		mailbox.PostPacket(seam.Packet{Opcode: uint16(opcode), Body: body})
		for _, letter := range mailbox.Drain() {
			check(b, mover.HandleMovement(msg.Opcode(letter.Packet.Opcode), letter.Packet.Body))
		}
		mover.Set(update.UnitHealth, mover.Get(update.UnitHealth)+1)
		w.Tick()
		w.Flush()
		for traffic.Queued.Load() > 0 {
			runtime.Gosched()
		}
	}
	for range 100 {
		tick()
	}
	b.ReportAllocs()
	for b.Loop() {
		tick()
	}
}

func check(t testing.TB, err error) {
	if err != nil {
		t.Fatal(err)
	}
}
