package login

import (
	"cmp"
	"io"

	"realmsmith/netcore/login/internal/packet"
	"realmsmith/netcore/srp"
)

// maxReply has room for a long realm list.
const maxReply = 16 << 10

// Client is the client's side of one connection to the login server. Deadlines are the caller's to set.
// When the server says no, the error is a Refusal.
type Client struct {
	// Build is what the client claims to be; NewClient sets the right one.
	Build  uint16
	name   string
	stream *packet.Stream
}

// NewClient returns a client for an account.
func NewClient(transport io.ReadWriter, name string) *Client {
	return &Client{Build: Build, name: srp.Normalize(name), stream: packet.NewStream(transport, maxReply)}
}

// LogIn proves the password, checks that the server knows it too, and returns the session key.
func (c *Client) LogIn(password string) (srp.SessionKey, error) {
	var challenge packet.Challenge
	err := c.ask(packet.CommandChallenge, c.hello(), &challenge)
	if err = cmp.Or(err, refusal(challenge.Result)); err != nil {
		return srp.SessionKey{}, err
	}
	answer, err := srp.NewAnswer(c.name, password, challenge.Salt, challenge.PublicKey)
	if err != nil {
		return srp.SessionKey{}, err
	}
	var verdict packet.Verdict
	err = c.ask(packet.CommandProof, &packet.Proof{PublicKey: answer.PublicKey, Proof: answer.Proof}, &verdict)
	if err = cmp.Or(err, refusal(verdict.Result)); err != nil {
		return srp.SessionKey{}, err
	}
	if !srp.Equal(verdict.Proof, answer.ServerProof) {
		return srp.SessionKey{}, srp.ErrProof
	}
	return answer.SessionKey, nil
}

// Reconnect proves the session key of an earlier login instead of the password.
func (c *Client) Reconnect(key srp.SessionKey) error {
	var challenge packet.ReconnectChallenge
	err := c.ask(packet.CommandReconnectChallenge, c.hello(), &challenge)
	if err = cmp.Or(err, refusal(challenge.Result)); err != nil {
		return err
	}
	nonce := newNonce()
	proof := &packet.ReconnectProof{Nonce: nonce, Proof: srp.ReconnectProof(c.name, nonce, challenge.Nonce, key)}
	var verdict packet.ReconnectVerdict
	err = c.ask(packet.CommandReconnectProof, proof, &verdict)
	return cmp.Or(err, refusal(verdict.Result))
}

// Realms asks for the realm list, after LogIn or Reconnect.
func (c *Client) Realms() ([]Realm, error) {
	var list packet.RealmList
	if err := c.ask(packet.CommandRealmList, new(packet.RealmRequest), &list); err != nil {
		return nil, err
	}
	realms := make([]Realm, len(list.Realms))
	for i, realm := range list.Realms {
		realms[i] = Realm{
			Name: realm.Name, Address: realm.Address, Characters: int(realm.Characters),
			Offline: realm.Flags&flagOffline != 0, Fullness: realm.Population / fullPopulation,
		}
	}
	return realms, nil
}

func (c *Client) ask(command packet.Command, request, reply packet.Packet) error {
	if err := c.stream.Write(command, request); err != nil {
		return err
	}
	return c.stream.Read(command, reply)
}

func (c *Client) hello() *packet.Hello {
	hello := &packet.Hello{
		Protocol: 3, Game: [4]byte([]byte("WoW\x00")), Version: [3]byte{1, 12, 1}, Build: c.Build,
		Platform: [4]byte([]byte("68x\x00")), System: [4]byte([]byte("niW\x00")), Locale: [4]byte([]byte("SUne")),
		Account: []byte(c.name),
	}
	hello.Size = uint16(len(hello.Append(nil)) - 3)
	return hello
}
