package conn

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"realmsmith/netcore/msg"
)

// inBubble runs a test with a fake clock, over a pipe whose writes block until the client reads.
func inBubble(t *testing.T, options Options, test func(t *testing.T, c *Conn, client net.Conn)) {
	synctest.Test(t, func(t *testing.T) {
		server, client := net.Pipe()
		c := New(server, options)
		test(t, c, client)
		c.Close()
		client.Close()
		<-c.Done()
	})
}

func notice(size int) msg.Message {
	return &msg.ServerNotification{Text: strings.Repeat("x", size-msg.HeaderSize-1)}
}

func expectRest(t *testing.T, in *Codec, client io.Reader, want ...msg.Opcode) {
	t.Helper()
	var got []msg.Opcode
	for {
		op, _, err := in.ReadFromServer(client)
		if err != nil {
			if !errors.Is(err, io.EOF) || !slices.Equal(got, want) {
				t.Fatalf("got %v, %v; want %v", got, err, want)
			}
			return
		}
		got = append(got, op)
	}
}

func TestWhatWasQueuedBeforeEncryptStaysPlain(t *testing.T) {
	var tapped []msg.Opcode
	tap := func(_ bool, op msg.Opcode, _ []byte) { tapped = append(tapped, op) }
	inBubble(t, Options{Tap: tap}, func(t *testing.T, c *Conn, client net.Conn) {
		c.SendMessage(new(msg.ServerPong))
		synctest.Wait()
		c.SendMessage(new(msg.ServerAuthChallenge))
		c.Encrypt(testKey)
		frames := msg.AppendFrame(nil, new(msg.ServerAuthResponse))
		c.Send(frames)
		clear(frames)
		c.Close()
		for _, want := range []msg.Opcode{msg.SMSG_PONG, msg.SMSG_AUTH_CHALLENGE} {
			if op, _, err := new(Codec).ReadFromServer(client); op != want {
				t.Fatalf("got %v, %v", op, err)
			}
		}
		expectRest(t, NewCodec(testKey), client, msg.SMSG_AUTH_RESPONSE)
	})
	if !slices.Equal(tapped, []msg.Opcode{msg.SMSG_PONG, msg.SMSG_AUTH_CHALLENGE, msg.SMSG_AUTH_RESPONSE}) {
		t.Errorf("tapped %v", tapped)
	}
}

func TestSheddingLeavesTheCipherInStep(t *testing.T) {
	inBubble(t, Options{QueueBytes: 400}, func(t *testing.T, c *Conn, client net.Conn) {
		c.Encrypt(testKey)
		c.SendMessage(new(msg.ServerEmote))
		c.SendMessage(notice(100))
		c.Send(msg.AppendFrame(msg.AppendFrame(nil, new(msg.ServerEmote)), new(msg.ServerPong)))
		c.Close()
		expectRest(t, NewCodec(testKey), client, msg.SMSG_EMOTE, msg.SMSG_NOTIFICATION, msg.SMSG_PONG)
	})
}

func TestWhatEndsAConnection(t *testing.T) {
	options := Options{QueueBytes: 400, WriteTimeout: time.Minute}
	for name, want := range map[string]struct {
		sizes []int
		err   error
		after time.Duration
	}{
		"a full queue":      {[]int{200, 200, 5}, errSlow, 0},
		"a stalled write":   {[]int{200, 200}, os.ErrDeadlineExceeded, time.Minute},
		"an oversize frame": {[]int{70000}, ErrFrame, 0},
		"a silent client":   {nil, os.ErrDeadlineExceeded, time.Hour},
	} {
		inBubble(t, options, func(t *testing.T, c *Conn, _ net.Conn) {
			start := time.Now()
			for _, size := range want.sizes {
				c.SendMessage(notice(size))
				synctest.Wait()
			}
			if _, _, err := c.Read(time.Hour); !errors.Is(err, want.err) || time.Since(start) != want.after {
				t.Errorf("%s: got %v after %v", name, err, time.Since(start))
			}
		})
	}
}

func TestAClientThatStopsReadingHoldsUpNoOtherAndLosesNothing(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	var traffic Traffic
	pair := func() (*Conn, net.Conn) {
		client, err := net.Dial("tcp", listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { client.Close() })
		server, err := listener.Accept()
		if err != nil {
			t.Fatal(err)
		}
		c := New(server, Options{QueueBytes: 64 << 20, Traffic: &traffic})
		c.flusher = &flushers[0]
		c.Encrypt(testKey)
		return c, client
	}
	stalled, stalledClient := pair()
	prompt, promptClient := pair()
	const moreThanASocketHolds = 400
	for range moreThanASocketHolds {
		stalled.SendMessage(notice(60000))
	}
	prompt.SendMessage(new(msg.ServerPong))
	prompt.Close()
	expectRest(t, NewCodec(testKey), promptClient, msg.SMSG_PONG)
	stalled.Close()
	expectRest(t, NewCodec(testKey), stalledClient, slices.Repeat([]msg.Opcode{msg.SMSG_NOTIFICATION}, moreThanASocketHolds)...)
	if queued, written := traffic.Queued.Load(), traffic.BytesOut.Load(); queued != 0 || written != moreThanASocketHolds*60000+8 {
		t.Errorf("%d bytes count as queued, and %d as written", queued, written)
	}
}

func TestServeTurnsAwayWhatExceedsItsLimit(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	go Serve(ctx, listener, 1, func(ctx context.Context, transport net.Conn) {
		<-ctx.Done()
		_, _ = transport.Write([]byte("bye"))
	})
	var clients [2]net.Conn
	for i := range clients {
		if clients[i], err = net.Dial("tcp", listener.Addr().String()); err != nil {
			t.Fatal(err)
		}
		defer clients[i].Close()
	}
	second, _ := io.ReadAll(clients[1])
	stop()
	if first, _ := io.ReadAll(clients[0]); string(first) != "bye" || len(second) != 0 {
		t.Errorf("the first got %q, the second %q", first, second)
	}
}
