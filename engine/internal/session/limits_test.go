package session

import (
	"testing"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/store"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/srp"
	"realmsmith/tools/bot"
)

func TestAFullRealmQueuesPlayersInTurn(t *testing.T) {
	r := newRig(t, func(s *Server) { s.MaxPlayers = 1 })
	var players []*bot.Bot
	for place, name := range []string{"ONE", "TWO", "THREE", "FOUR"} {
		_, err := r.Store.CreateAccount(name, store.Secret(srp.NewSecret(name, password)), saved.Player)
		r.check(err)
		players = append(players, r.connect(name))
		r.equal(players[place].QueuePlace, uint32(place))
	}
	r.check(players[1].Send(&msg.ClientCharEnum{}))
	unanswered[*msg.ServerCharEnum](r, players[1])

	players[2].Close()
	r.equal(expect[*msg.ServerAuthResponse](r, players[3]).QueuePosition, uint32(2))
	players[0].Close()
	r.equal(expect[*msg.ServerAuthResponse](r, players[1]).Result, msg.WorldResultAuthOk)
	r.equal(expect[*msg.ServerAuthResponse](r, players[3]).QueuePosition, uint32(1))
	ask[*msg.ServerCharEnum](r, players[1], &msg.ClientCharEnum{})
	r.equal(r.connect("ANNA").QueuePlace, uint32(0))
}

func TestAFloodOrAHugeMessageEndsOnlyItsSession(t *testing.T) {
	r := newRig(t, func(s *Server) { s.Limits.MessagesPerSecond, s.Queue.MessageBytes = 10, 1024 })
	bert := r.connect("BERT")
	for count, size := range map[int]int{5000: 0, 1: 1025} {
		anna := r.connect("ANNA")
		for range count {
			_ = anna.SendRaw(msg.CMSG_QUERY_TIME, make([]byte, size))
		}
		r.disconnected(anna)
		r.settle(bert)
	}
}
