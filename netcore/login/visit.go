package login

import (
	"cmp"
	"crypto/rand"
	"net"
	"time"

	"realmsmith/netcore/login/internal/packet"
	"realmsmith/netcore/srp"
)

// visit is the server's side of one connection: a hello, a proof, and any number of realm lists.
type visit struct {
	server    *Server
	transport net.Conn
	stream    *packet.Stream
	name      string
	account   *Account
	key       srp.SessionKey
}

func (v *visit) run() error {
	err := v.authenticate()
	for err == nil {
		err = v.listRealms()
	}
	return err
}

func (v *visit) authenticate() error {
	if err := v.transport.SetDeadline(time.Now().Add(v.server.options.HandshakeTimeout)); err != nil {
		return err
	}
	command, err := v.stream.Peek()
	if err != nil {
		return err
	}
	prove := v.reconnect
	if command != packet.CommandReconnectChallenge {
		command, prove = packet.CommandChallenge, v.logIn
	}
	var hello packet.Hello
	if err := v.stream.Read(command, &hello); err != nil {
		return err
	}
	return prove(v.identify(&hello))
}

func (v *visit) identify(hello *packet.Hello) packet.Result {
	v.name = srp.Normalize(string(hello.Account))
	if hello.Build != Build {
		return packet.ResultWrongVersion
	}
	if v.isLockedOut(true) {
		return packet.ResultBusy
	}
	var err error
	if v.account, err = v.server.find(v.name); err != nil {
		return packet.ResultBusy
	}
	return packet.ResultSuccess
}

// isLockedOut also counts a failure, if the login is not right.
func (v *visit) isLockedOut(right bool) bool {
	return v.server.options.Failures.Attempt(time.Now(), v.transport.RemoteAddr().String(), v.name, right) > 0
}

// standing is told only to one who has proved to own the account.
func (v *visit) standing() packet.Result {
	switch v.account.Standing {
	case Banned:
		return packet.ResultBanned
	case Suspended:
		return packet.ResultSuspended
	default:
		return packet.ResultSuccess
	}
}

// refuse sends a reply that carries a failure, and ends the visit.
func (v *visit) refuse(command packet.Command, reply packet.Packet, result packet.Result) error {
	return cmp.Or(v.stream.Write(command, reply), refusal(result))
}

func (v *visit) logIn(result packet.Result) error {
	if result != packet.ResultSuccess {
		return v.refuse(packet.CommandChallenge, &packet.Challenge{Result: result}, result)
	}
	challenge, prime := srp.NewChallenge(v.name, v.account.Secret), srp.Prime()
	err := v.stream.Write(packet.CommandChallenge, &packet.Challenge{
		PublicKey: challenge.PublicKey, Generator: []byte{srp.Generator}, Prime: prime[:],
		Salt: v.account.Secret.Salt, ChecksumSalt: newNonce(),
	})
	if err != nil {
		return err
	}
	var answer packet.Proof
	if err := v.stream.Read(packet.CommandProof, &answer); err != nil {
		return err
	}
	key, proof, err := challenge.Verify(answer.PublicKey, answer.Proof)
	switch {
	case v.isLockedOut(err == nil):
		result = packet.ResultBusy
	case err != nil:
		result = packet.ResultUnknownAccount
	default:
		result = v.standing()
	}
	if v.key = key; result == packet.ResultSuccess && v.server.remember(v.account, key) != nil {
		result = packet.ResultBusy
	}
	if result != packet.ResultSuccess {
		return v.refuse(packet.CommandProof, &packet.Verdict{Result: result}, result)
	}
	return v.stream.Write(packet.CommandProof, &packet.Verdict{Proof: proof})
}

func (v *visit) reconnect(result packet.Result) error {
	if result != packet.ResultSuccess {
		return v.refuse(packet.CommandReconnectChallenge, &packet.ReconnectChallenge{Result: result}, result)
	}
	challenge := &packet.ReconnectChallenge{Nonce: newNonce(), ChecksumSalt: newNonce()}
	if err := v.stream.Write(packet.CommandReconnectChallenge, challenge); err != nil {
		return err
	}
	var answer packet.ReconnectProof
	if err := v.stream.Read(packet.CommandReconnectProof, &answer); err != nil {
		return err
	}
	key, ok := v.server.sessionKey(v.account)
	if result = v.standing(); !ok || !srp.Equal(answer.Proof, srp.ReconnectProof(v.name, answer.Nonce, challenge.Nonce, key)) {
		result = packet.ResultUnknownAccount
	}
	if result != packet.ResultSuccess {
		return v.refuse(packet.CommandReconnectProof, &packet.ReconnectVerdict{Result: result}, result)
	}
	v.key = key
	return v.stream.Write(packet.CommandReconnectProof, &packet.ReconnectVerdict{})
}

func newNonce() (nonce [16]byte) {
	_, _ = rand.Read(nonce[:]) // documented never to fail
	return nonce
}
