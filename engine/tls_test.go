package engine_test

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"net/http"
	"os"
	"testing"
	"time"

	"realmsmith/netcore/msg"
	"realmsmith/tools/bot"
)

// certify writes a new certificate for loopback, and returns the settings of a client that trusts it alone.
func (r *realm) certify(changed time.Time) *tls.Config {
	public, private, err := ed25519.GenerateKey(nil)
	r.check(err)
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	r.check(err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	r.check(err)
	chain := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})
	r.write("key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	r.write("chain.pem", string(chain))
	r.check(os.Chtimes(r.path("chain.pem"), changed, changed))
	trusted := x509.NewCertPool()
	trusted.AppendCertsFromPEM(chain)
	return &tls.Config{RootCAs: trusted}
}

func TestEveryListenerSpeaksTLSAndFollowsItsCertificate(t *testing.T) {
	r := newRealm(t, "Anna")
	r.configure("tls_certificate = 'chain.pem'\ntls_key = 'key.pem'\nlogin_tls = true\nworld_tls = true\nhttp_tls = true")
	trust := r.certify(time.Now().Add(-time.Hour))
	r.contains(r.start().output.String(), "Play at https://")
	dial := func(address string) net.Conn {
		transport, err := tls.Dial("tcp", address, trust)
		r.check(err)
		return transport
	}
	ticket, err := bot.LogInOver(dial(r.bound.Login), "Anna", password)
	r.check(err)
	anna, err := bot.ConnectOver(dial(r.bound.World), ticket)
	r.check(err)
	defer anna.Close()

	trust = r.certify(time.Now())
	response, err := (&http.Client{Transport: &http.Transport{TLSClientConfig: trust, DisableKeepAlives: true}}).Get("https://" + r.bound.HTTP + "/healthz")
	r.check(err)
	r.check(response.Body.Close())
	r.equal(response.StatusCode, http.StatusOK)
	r.equal(ask[*msg.ServerPong](r, anna, &msg.ClientPing{Sequence: 3}).Sequence, uint32(3))

	trust.MaxVersion = tls.VersionTLS12
	_, err = tls.Dial("tcp", r.bound.Login, trust)
	r.fails(err, "protocol version")
}
