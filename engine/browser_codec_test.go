package engine_test

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"testing"

	"github.com/prometheus/client_golang/prometheus"

	"realmsmith/engine/internal/web"
	"realmsmith/engine/internal/web/browsertest"
	"realmsmith/internal/msgtest"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/wire"
)

// inPage calls a function with the page's net modules and an input, and returns its strings.
func inPage(t *testing.T, page *browsertest.Page, function string, input any) []string {
	t.Helper()
	text, err := json.Marshal(input)
	if err != nil {
		t.Fatal(err)
	}
	return browsertest.Eval[[]string](page, fmt.Sprintf(`(%s)(Object.assign({
		hex: (bytes) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""),
		unhex: (digits) => (digits.match(/../g) ?? []).map((pair) => parseInt(pair, 16)),
	}, ...await Promise.all(["codec", "world_gen", "srp"].map((name) => import("/assets/play/net/" + name + ".js")))), %s)`, function, text))
}

func TestTheBrowsersCodecAgreesWithGos(t *testing.T) {
	browsertest.Require(t)
	type packet struct {
		Name, Hex  string
		FromServer bool
	}
	var packets []packet
	decode := func(def *msg.Definition, body []byte) (msg.Message, error) {
		m := def.New()
		return m, m.Decode(body)
	}
	recorder := msgtest.Codec{
		Decode: func(def *msg.Definition, body []byte) (any, error) {
			m, err := decode(def, body)
			// Its compressed parts are the connection's to inflate, and come by here again on their own.
			if last := len(def.Layout) - 1; err == nil && (last < 0 || def.Layout[last].Shape != wire.Deflated) {
				packets = append(packets, packet{def.Name, hex.EncodeToString(m.Append(nil)), def == msg.FromServer(def.Opcode)})
			}
			return m, err
		},
		Reencode: func(def *msg.Definition, body []byte) ([]byte, error) {
			m, err := decode(def, body)
			return m.Append(nil), err
		},
	}
	recorder.CheckVectors(t)
	recorder.CheckTraces(t)

	server := httptest.NewServer(web.New(web.Options{Metrics: prometheus.NewRegistry()}))
	defer server.Close()
	page := browsertest.Open(t, server.URL+"/assets/play/net/sha1.js")
	for i, got := range inPage(t, page, `(net, packets) => packets.map(({ Name, Hex, FromServer }) => {
		const [, layout] = (FromServer ? net.serverMessages : net.clientMessages)[Name];
		return net.hex(net.encode(layout, net.decode(layout, Uint8Array.from(net.unhex(Hex)))));
	})`, packets) {
		if got != packets[i].Hex {
			t.Fatalf("%s:\n got %s\nwant %s", packets[i].Name, got, packets[i].Hex)
		}
	}
	t.Logf("%d packets came back the same", len(packets))

	// A login meets a secret that begins with a zero only once in 256 times.
	var vectors, secrets []struct{ Kind, S, Expected string }
	msgtest.ReadShared(t, "crypto_vectors.json", &vectors)
	for _, vector := range vectors {
		if vector.Kind == "interleave" {
			secrets = append(secrets, vector)
		}
	}
	keys := inPage(t, page, `(net, vectors) => vectors.map(({ S }) => net.hex(net.interleave(net.unhex(S))))`, secrets)
	for i, got := range keys {
		if got != secrets[i].Expected {
			t.Errorf("the session key of %s is %s, want %s", secrets[i].S, got, secrets[i].Expected)
		}
	}
	if len(keys) == 0 {
		t.Error("there are no secrets among the vectors")
	}
}
