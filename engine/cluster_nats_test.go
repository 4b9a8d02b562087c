package engine_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nkeys"

	"realmsmith/engine/internal/store/pgtest"
)

// natsIdentity is an operator, an account or a user of NATS, as its tool nsc makes them.
type natsIdentity struct {
	keys        nkeys.KeyPair
	public, jwt string
}

// issue makes an identity with no limits. One with no issuer signs for itself.
func (r *realm) issue(kind string, prefix nkeys.PrefixByte, issuer *natsIdentity) *natsIdentity {
	keys, err := nkeys.CreatePair(prefix)
	r.check(err)
	made := &natsIdentity{keys: keys}
	made.public, err = keys.PublicKey()
	r.check(err)
	if issuer == nil {
		issuer = made
	}
	claims, err := json.Marshal(fields{"iss": issuer.public, "sub": made.public, "iat": time.Now().Unix(), "nats": fields{
		"type": kind, "version": 2, "subs": -1, "data": -1, "payload": -1, "limits": fields{"subs": -1, "data": -1, "payload": -1, "conn": -1},
	}})
	r.check(err)
	encode := base64.RawURLEncoding.EncodeToString
	signed := encode([]byte(`{"typ":"JWT","alg":"ed25519-nkey"}`)) + "." + encode(claims)
	signature, err := issuer.keys.Sign([]byte(signed))
	r.check(err)
	made.jwt = signed + "." + encode(signature)
	return made
}

func (r *realm) writeCredentials(account *natsIdentity) {
	user := r.issue("user", nkeys.PrefixByteUser, account)
	seed, err := user.keys.Seed()
	r.check(err)
	const block = "-----BEGIN %[1]s-----\n%[2]s\n------END %[1]s------\n\n"
	r.write("node.creds", fmt.Sprintf(block, "NATS USER JWT", user.jwt)+fmt.Sprintf(block, "USER NKEY SEED", seed))
}

func TestNodesMeetWithCredentialsAndAClientCertificate(t *testing.T) {
	skipIfShort(t)
	database, r := pgtest.NewDatabase(t), newRealm(t)
	operator := r.issue("operator", nkeys.PrefixByteOperator, nil)
	ours, theirs := r.issue("account", nkeys.PrefixByteAccount, operator), r.issue("account", nkeys.PrefixByteAccount, operator)
	r.write("nats.conf", fmt.Sprintf("operator: %q\nresolver: MEMORY\nresolver_preload: { %s: %q, %s: %q }",
		operator.jwt, ours.public, ours.jwt, theirs.public, theirs.jwt))
	nats := newBroker(t, "--config", r.path("nats.conf"), "--tlsverify", "--tlscacert", "chain.pem")
	node := func(name string, account *natsIdentity, roles ...string) *realm {
		node := newRealm(t)
		node.options.Roles = roles
		node.writeCredentials(account)
		node.configure(fmt.Sprintf("node_name = %q\nlease_s = 3\ndatabase_url = %q\nnats_url = 'tls://127.0.0.1:%s'\nnats_credentials = 'node.creds'\n"+
			"nats_ca = %[4]q\nnats_certificate = %[4]q\nnats_key = %q\n", name, database, nats.port, nats.path("chain.pem"), nats.path("key.pem")))
		return node
	}
	front := node("front", ours, "login", "gateway", "realm").start()

	// It can connect, but would hold maps that nobody can reach.
	stray := node("stray", theirs, "world")
	stray.refusesToStart("the node front does not answer over NATS")
	stray.writeCredentials(r.issue("account", nkeys.PrefixByteAccount, operator))
	stray.refusesToStart("Authorization Violation")
	stray.writeCredentials(ours)
	stray.change("nats_certificate", "#")
	stray.change("nats_key", "#")
	stray.refusesToStart("cannot connect to NATS")

	node("east", ours, "world").start()
	front.check(front.accounts.Create("Anna", strings.NewReader(password), true))
	front.earn(front.play("Anna"), 1)
}
