package login

import (
	"math"
	"net"
	"time"

	"realmsmith/netcore/login/internal/packet"
	"realmsmith/netcore/srp"
)

const (
	// realmListTimeout is generous: a client that shows the realm list asks for it every few seconds.
	realmListTimeout = 2 * time.Minute
	flagOffline      = 0x02
	// fullPopulation is what the list says of a realm with no room left.
	fullPopulation = 2
)

// Realm is one entry of the realm list.
type Realm struct {
	Name string
	// Address is a host and port. If the host stands for every interface, each client is told the one by which it
	// reached the login server.
	Address    string
	Characters int
	Offline    bool
	// Fullness runs from 0 for an empty realm to 1 for a full one.
	Fullness float32
}

// Visitor has logged in.
type Visitor struct {
	Account uint32
	Name    string
	Key     srp.SessionKey
}

func (v *visit) listRealms() error {
	if err := v.transport.SetDeadline(time.Now().Add(realmListTimeout)); err != nil {
		return err
	}
	if err := v.stream.Read(packet.CommandRealmList, new(packet.RealmRequest)); err != nil {
		return err
	}
	var list packet.RealmList
	for _, realm := range v.server.options.Realms(Visitor{v.account.ID, v.name, v.key}) {
		listed := packet.Realm{
			Name: realm.Name, Address: v.reachable(realm.Address), Population: realm.Fullness * fullPopulation,
			Characters: uint8(min(realm.Characters, math.MaxUint8)), Category: 1,
		}
		if realm.Offline {
			listed.Flags = flagOffline
		}
		list.Realms = append(list.Realms, listed)
	}
	list.Size = uint16(len(list.Append(nil)) - 2)
	return v.stream.Write(packet.CommandRealmList, &list)
}

func (v *visit) reachable(address string) string {
	host, port, err := net.SplitHostPort(address)
	local, isTCP := v.transport.LocalAddr().(*net.TCPAddr)
	if err == nil && isTCP && (host == "" || net.ParseIP(host).IsUnspecified()) {
		return net.JoinHostPort(local.IP.String(), port)
	}
	return address
}
