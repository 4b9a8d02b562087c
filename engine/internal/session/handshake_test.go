package session

import (
	"errors"
	"hash/crc32"
	"io"
	"net"
	"testing"
	"time"

	"realmsmith/engine/internal/store"
	"realmsmith/netcore/conn"
	"realmsmith/netcore/login"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/srp"
	"realmsmith/tools/bot"
)

// rawClient is a world connection that has read the challenge and done nothing else.
type rawClient struct {
	*rig
	transport net.Conn
	seed      uint32
}

func (r *rig) dial() rawClient {
	transport, err := net.Dial("tcp", r.world)
	r.check(err)
	r.t.Cleanup(func() { transport.Close() })
	r.check(transport.SetDeadline(time.Now().Add(bot.DefaultTimeout)))
	client := rawClient{rig: r, transport: transport}
	var challenge msg.ServerAuthChallenge
	client.read(new(conn.Codec), &challenge)
	client.seed = challenge.Seed
	return client
}

func (c rawClient) write(op msg.Opcode, body []byte) {
	_, err := c.transport.Write(new(conn.Codec).AppendFromClient(nil, op, body))
	c.check(err)
}

func (c rawClient) read(codec *conn.Codec, into msg.Message) {
	c.t.Helper()
	op, body, err := codec.ReadFromServer(c.transport)
	c.check(err)
	c.equal(op, into.Opcode())
	c.check(into.Decode(body))
}

func (c rawClient) hello(ticket bot.Ticket) *msg.ClientAuthSession {
	return &msg.ClientAuthSession{Build: login.Build, Account: ticket.Account, Seed: 1, Proof: srp.WorldProof(ticket.Account, 1, c.seed, ticket.Key)}
}

func (c rawClient) refused(body []byte, want msg.WorldResult) {
	c.t.Helper()
	c.write(msg.CMSG_AUTH_SESSION, body)
	var answer msg.ServerAuthResponse
	c.read(new(conn.Codec), &answer)
	c.equal(answer.Result, want)
	_, err := c.transport.Read(make([]byte, 1))
	c.equal(err, io.EOF)
}

func TestFailedHandshakeLeavesTheRealSessionAlone(t *testing.T) {
	r := newRig(t)
	ticket := r.ticket("ANNA")
	anna, err := bot.Connect(t.Context(), r.world, ticket)
	r.check(err)
	defer anna.Close()
	recorded := r.dial().hello(ticket)
	for _, test := range []struct {
		spoil func(*msg.ClientAuthSession)
		want  msg.WorldResult
	}{
		{func(hello *msg.ClientAuthSession) { hello.Proof[0]++ }, msg.WorldResultAuthFailed},
		{func(hello *msg.ClientAuthSession) { *hello = *recorded }, msg.WorldResultAuthFailed},
		{func(hello *msg.ClientAuthSession) { hello.Account = "BERT" }, msg.WorldResultAuthFailed},
		{func(hello *msg.ClientAuthSession) { hello.Account = "NOBODY" }, msg.WorldResultAuthFailed},
		{func(hello *msg.ClientAuthSession) { hello.Build = 8606 }, msg.WorldResultAuthVersionMismatch},
	} {
		client := r.dial()
		hello := client.hello(ticket)
		test.spoil(hello)
		client.refused(hello.Append(nil), test.want)
	}
	r.dial().refused([]byte{1, 2, 3}, msg.WorldResultAuthFailed)
	r.settle(anna)
}

func TestBanAfterLoginKeepsOutOfTheWorld(t *testing.T) {
	r := newRig(t)
	ticket := r.ticket("ANNA")
	for want, ban := range map[msg.WorldResult]*store.Ban{
		msg.WorldResultAuthBanned: {}, msg.WorldResultAuthSuspended: {Until: time.Now().Add(time.Hour)},
	} {
		r.check(r.Store.SetBan("ANNA", ban))
		_, err := bot.Connect(t.Context(), r.world, ticket)
		refusal, _ := errors.AsType[bot.Refusal](err)
		r.equal(refusal.Reason, want)
	}
	r.check(r.Store.SetBan("ANNA", &store.Ban{Until: time.Now().Add(-time.Second)}))
	r.settle(r.connect("ANNA"))
}

func TestOnlyTheProofIsHeardBeforeAddonsAreJudged(t *testing.T) {
	r := newRig(t)
	ticket, client := r.ticket("ANNA"), r.dial()
	client.write(msg.CMSG_CHAR_ENUM, nil)
	client.write(msg.CMSG_ITEM_QUERY_SINGLE, make([]byte, 12))
	client.write(msg.CMSG_LOGOUT_REQUEST, nil)
	const stockCRC = 0x4c1c776d
	hello := client.hello(ticket)
	hello.Addons = []msg.Addon{{Name: "Stock", Signed: 1, KeyCRC: stockCRC}, {Name: "Keyless", Signed: 1}, {Name: "Mine"}}
	client.write(hello.Opcode(), hello.Append(nil))

	var info msg.ServerAddonInfo
	var answer msg.ServerAuthResponse
	codec := conn.NewCodec(ticket.Key)
	client.read(codec, &info)
	client.read(codec, &answer)
	r.equal(answer.Result, msg.WorldResultAuthOk)
	key := info.Addons[1].PublicKey
	r.equal(crc32.ChecksumIEEE(key[:]), uint32(stockCRC))
	r.equal(info.Addons, []msg.AddonVerdict{
		{Status: msg.AddonStatusBlizzard, HasInfo: true},
		{Status: msg.AddonStatusBlizzard, HasInfo: true, KeyVersion: 1, PublicKey: key},
		{Status: msg.AddonStatusEnabled},
	})
}
