package engine

import (
	"cmp"
	"net"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/store/roster"
	"realmsmith/netcore/login"
)

// nominalRoom is how many players fill a gateway that has no limit, as far as the list goes.
const nominalRoom = 2000

// otherRealm is one that the login server lists besides its own.
type otherRealm struct {
	roster *roster.Roster
	// name is remembered for when its database is away.
	name atomic.Pointer[string]
}

func (s *server) openOtherRealms() error {
	for _, url := range s.settings.Cluster.OtherRealms {
		list, err := roster.Open(url, "realmsmith login")
		if err != nil {
			return err
		}
		s.resources, s.otherRealms = append(s.resources, list), append(s.otherRealms, &otherRealm{roster: list})
	}
	return nil
}

func (s *server) listRealms(visitor login.Visitor) []login.Realm {
	realms := make([]login.Realm, 1+len(s.otherRealms))
	var asking sync.WaitGroup
	for i, other := range s.otherRealms {
		asking.Go(func() { realms[1+i] = s.listOther(other, visitor) })
	}
	realms[0] = s.listOwn(visitor)
	asking.Wait()
	return slices.DeleteFunc(realms, func(realm login.Realm) bool { return realm.Name == "" })
}

func (s *server) listOwn(visitor login.Visitor) (realm login.Realm) {
	if s.node == nil {
		realm = login.Realm{Name: s.settings.RealmName, Address: s.listedAddress(), Fullness: fullness(s.sessions.Count(), roomOf(s.settings.MaxPlayers))}
	} else {
		realm = listing(s.node.View())
	}
	var err error
	// The count is only shown, so it is no reason to keep the player out.
	if realm.Characters, err = s.store.CountCharacters(visitor.Account); err != nil {
		s.log.Error("cannot count characters", "account", visitor.Name, "error", err)
	}
	return realm
}

func (s *server) listOther(other *otherRealm, visitor login.Visitor) login.Realm {
	view, err := other.roster.Look()
	realm, welcome := listing(&view), false
	if err == nil {
		other.name.Store(&view.RealmName)
		realm.Characters, welcome, err = other.roster.Introduce(visitor)
	}
	if name := other.name.Load(); name != nil {
		realm.Name = *name
	}
	if err != nil {
		s.log.Warn("cannot reach one of other_realms", "realm", realm.Name, "error", err)
	} else if !welcome {
		s.log.Warn("another realm has an account of its own by this name", "realm", realm.Name, "account", visitor.Name)
	}
	realm.Offline = realm.Offline || !welcome
	return realm
}

// listing sends players to the emptiest gateway.
func listing(view *roster.View) login.Realm {
	gateways := view.Able(config.Gateway)
	if len(gateways) == 0 || len(view.Able(config.World)) == 0 || len(view.Able(config.Realm)) == 0 {
		return login.Realm{Name: view.RealmName, Address: "0.0.0.0:0", Offline: true}
	}
	sessions, room := 0, 0
	for _, gateway := range gateways {
		sessions, room = sessions+gateway.Sessions, room+roomOf(gateway.MaxPlayers)
	}
	emptiest := slices.MinFunc(gateways, func(a, b roster.Node) int {
		return cmp.Compare(a.Sessions*roomOf(b.MaxPlayers), b.Sessions*roomOf(a.MaxPlayers))
	})
	return login.Realm{Name: view.RealmName, Address: emptiest.Address, Fullness: fullness(sessions, room)}
}

func roomOf(maxPlayers int) int { return cmp.Or(maxPlayers, nominalRoom) }

func fullness(sessions, room int) float32 { return min(1, float32(sessions)/float32(room)) }

// listedAddress is where the realm list sends clients.
func (s *server) listedAddress() string {
	public, bound := s.settings.PublicAddress, s.listeners.world.Addr().(*net.TCPAddr)
	if public == "" {
		return bound.String()
	}
	if _, _, err := net.SplitHostPort(public); err == nil {
		return public
	}
	return net.JoinHostPort(public, strconv.Itoa(bound.Port))
}
