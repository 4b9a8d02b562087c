package hammer

import (
	"bufio"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"sync"
	"time"

	"realmsmith/netcore/conn"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/wire"
	"realmsmith/tools/bot"
)

// FloorCommand is the hidden command that must run ServeFloor.
const FloorCommand = "hammer-floor"

const floorTick = 50 * time.Millisecond

// floorGroup has one buffer for all of its members, so nothing is copied for each.
type floorGroup struct {
	members []net.Conn
	frames  []byte
	// onlySender is the member that all of the frames came from, or nil.
	onlySender net.Conn
}

// ServeFloor does the socket reads and writes of crowd and spread and nothing else: no cipher, no world. It prints
// its address, and runs until ctx ends.
func ServeFloor(ctx context.Context, output io.Writer) error {
	listener, err := net.Listen("tcp", anyPort)
	if err != nil {
		return err
	}
	fmt.Fprintln(output, listener.Addr())
	floor := &floorServer{groups: map[uint32]*floorGroup{}}
	go floor.flushEachTick(ctx)
	conn.Serve(ctx, listener, maxBots, floor.read)
	return nil
}

type floorServer struct {
	mu     sync.Mutex
	groups map[uint32]*floorGroup
}

// read takes a first message with the bot's group and its guid, and then moves.
func (f *floorServer) read(ctx context.Context, client net.Conn) {
	defer context.AfterFunc(ctx, func() { _ = client.Close() })()
	reader, codec := bufio.NewReader(client), new(conn.Codec)
	_, hello, err := codec.ReadFromClient(reader)
	if err != nil {
		return
	}
	fields := wire.NewReader(hello)
	number, guid := fields.U32(), uint64(fields.U32())
	f.mu.Lock()
	if f.groups[number] == nil {
		f.groups[number] = new(floorGroup)
	}
	group := f.groups[number]
	group.members = append(group.members, client)
	f.mu.Unlock()
	for {
		op, body, err := codec.ReadFromClient(reader)
		if err != nil {
			return
		}
		f.mu.Lock()
		start := len(group.frames)
		if group.onlySender = nil; start == 0 {
			group.onlySender = client
		}
		group.frames = append(wire.AppendPacked(msg.BeginFrame(group.frames, op), guid), body...)
		msg.EndFrame(group.frames, start)
		f.mu.Unlock()
	}
}

func (f *floorServer) flushEachTick(ctx context.Context) {
	ticker := time.NewTicker(floorTick)
	defer ticker.Stop()
	for ; ctx.Err() == nil; <-ticker.C {
		var due []floorGroup
		f.mu.Lock()
		for _, group := range f.groups {
			if len(group.frames) > 0 {
				due, group.frames = append(due, *group), nil
			}
		}
		f.mu.Unlock()
		for _, group := range due {
			for _, member := range group.members {
				if member != group.onlySender {
					_, _ = member.Write(group.frames) // a bot that has gone is counted by its own error
				}
			}
		}
	}
}

func (o Options) measureFloor(ctx context.Context) (*report, error) {
	fmt.Fprintln(o.Progress, "Measuring the floor.")
	floor, err := launch(ctx, o.Progress, FloorCommand)
	if err != nil {
		return nil, err
	}
	defer floor.stop()
	tally, groups := newTally(), o.groups()
	connect := func(ctx context.Context, index int, _ spot, hear bot.Listener) (runner, error) {
		return dialFloor(ctx, floor.firstLine, uint32(groups.of(index)), uint32(index+1), hear)
	}
	return o.measure(ctx, &circling{tally, groups, make([]spot, groups.count()), connect}, tally, Server{PID: floor.pid})
}

type floorRunner struct {
	transport net.Conn
	frame     []byte
}

func dialFloor(ctx context.Context, address string, group, guid uint32, hear bot.Listener) (runner, error) {
	transport, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	go func() {
		reader, codec := bufio.NewReaderSize(transport, bot.ReadBuffer), new(conn.Codec)
		for {
			op, body, err := codec.ReadFromServer(reader)
			if err != nil {
				return
			}
			// The group's buffer has the bot's own moves too.
			if mover := wire.NewReader(body); mover.Packed() == uint64(guid) {
				op = 0
			}
			hear(op, body, reader.Buffered() > 0)
		}
	}()
	r := &floorRunner{transport: transport}
	return r, r.SendRaw(0, binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, group), guid))
}

func (r *floorRunner) SendRaw(op msg.Opcode, body []byte) error {
	r.frame = new(conn.Codec).AppendFromClient(r.frame[:0], op, body)
	_, err := r.transport.Write(r.frame)
	return err
}

func (r *floorRunner) Close() { _ = r.transport.Close() }
