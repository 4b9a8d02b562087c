package engine_test

import (
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"realmsmith/netcore/msg"
	"realmsmith/tools/bot"
)

// dialSocket returns a WebSocket as a connection, and the address that it comes from.
func (r *realm) dialSocket(path, origin string) (_ net.Conn, from string, _ error) {
	client := &http.Client{Transport: &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		transport, err := new(net.Dialer).DialContext(ctx, network, address)
		if err == nil {
			from = transport.LocalAddr().String()
		}
		return transport, err
	}}}
	//nolint:bodyclose // the socket owns the body
	socket, _, err := websocket.Dial(r.t.Context(), "ws://"+r.bound.HTTP+path, &websocket.DialOptions{
		HTTPClient: client, HTTPHeader: http.Header{"Origin": {origin}},
	})
	if err != nil {
		return nil, "", err
	}
	return websocket.NetConn(context.WithoutCancel(r.t.Context()), socket, websocket.MessageBinary), from, nil
}

func TestWebSocketsLeadIntoTheSameWorld(t *testing.T) {
	r := newRealm(t, "Anna", "Bert").start()
	own := "http://" + r.bound.HTTP
	r.contains(r.output.String(), "Play at "+own+"/play")
	_, _, err := r.dialSocket("/play/world", "http://other.test")
	r.fails(err, "403")

	transport, _, err := r.dialSocket("/play/login", own)
	r.check(err)
	ticket, err := bot.LogInOver(transport, "Anna", password)
	r.check(err)
	transport, from, err := r.dialSocket("/play/world", own)
	r.check(err)
	anna, err := bot.ConnectOver(transport, ticket)
	r.check(err)
	defer anna.Close()
	anna.Timeout = patience
	guid, err := anna.CreateCharacter("Anna", msg.RaceHuman, msg.ClassMage)
	r.check(err)
	_, err = anna.Enter(guid)
	r.check(err)
	r.contains(r.log.String(), "from="+from)

	r.check(r.play("Bert").Say("over TCP"))
	r.told(anna, "over TCP")
	r.equal(anna.Problems(), []string(nil))
	r.stop()
	r.disconnected(anna)
}

func TestContentRoutes(t *testing.T) {
	r := newRealm(t).start()
	get := func(path string) (int, string) {
		response, err := http.Get("http://" + r.bound.HTTP + path)
		r.check(err)
		defer response.Body.Close()
		text, err := io.ReadAll(response.Body)
		r.check(err)
		return response.StatusCode, string(text)
	}
	const content = "/play/content/"
	for _, c := range []struct {
		path   string
		status int
		part   string
	}{
		{"/", 200, "/assets/play/main.js"},
		{content + "realm", 200, `"name":"Night Elf"`},
		{content + "rows/spell?ids=133", 200, `"name":"Ember Ball"`},
		{content + "rows/spell?ids=439", 200, `"name":"Nettle Tonic"`},
		{content + "rows/area?ids=999,12", 200, `[null,{"name":"The Greenwood","zone":0}]`},
		{content + "rows/loot?ids=1", 400, "no table"},
		{content + "rows/spell?ids=1,,2", 400, "not an id"},
		{content + "rows/spell?ids=" + strings.Repeat("1,", 200) + "1", 400, "at most 200"},
		{content + "triggers/0", 200, "[]"},
		{content + "ground/0?corner=0,0", 200, "null"},
		{content + "ground/0?corner=NaN,0", 400, "2 coordinates"},
		{content + "ground/0?corner=0,0,0", 400, "2 coordinates"},
		{content + "ground/-1?corner=0,0", 400, "not an id"},
		{content + "path/0?from=0,0,0&to=3,4,0", 200, `[{"x":3,"y":4,"z":0}]`},
		{content + "path/0?from=0,0,0&to=1e9,0,0", 400, "3 coordinates"},
	} {
		if status, text := get(c.path); status != c.status || !strings.Contains(text, c.part) {
			t.Errorf("%.60s: got %d %.200s, want %d with %s", c.path, status, text, c.status, c.part)
		}
	}
}
