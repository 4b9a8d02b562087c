package session

import (
	"errors"
	"slices"
	"testing"
	"time"

	"realmsmith/content"
	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/store"
	"realmsmith/netcore/msg"
	"realmsmith/tools/bot"
)

func TestMessagesGoByScopeAndOnlyInTheirState(t *testing.T) {
	r := newRig(t)
	anna, guid, worker := r.connect("ANNA"), r.character("ANNA", "Anna"), r.Bus.Local.WorkerOf(0)
	gameplay := []msg.Message{&msg.ClientMoveHeartbeat{}, &msg.ClientLogoutRequest{}, &msg.ClientFriendList{}}
	r.check(anna.Send(gameplay...))
	r.check(anna.Send(&msg.ClientMoveWorldportAck{}, &msg.ClientAuthSession{}))
	r.check(anna.SendRaw(0x7777, []byte{1}))
	r.check(anna.SendRaw(msg.CMSG_PLAYER_LOGIN, []byte{1}))
	r.check(anna.SendRaw(msg.CMSG_CREATURE_QUERY, nil))
	unanswered[*msg.ServerCreatureQueryResponse](r, anna)

	order, client := r.play(anna, guid)
	r.equal([]any{order.Login, order.Access, order.Character.Name}, []any{true, saved.GameMaster, "Anna"})
	r.check(anna.Send(&msg.ClientPlayerLogin{GUID: guid}, &msg.ClientCharDelete{GUID: guid}, &msg.ClientCharCreate{Name: "Other"}))
	r.check(anna.Send(&msg.ClientMoveWorldportAck{}))
	r.check(anna.Send(gameplay...))
	r.equal(receive[seam.Packet](r, worker), seam.Packet{Session: order.Session, Opcode: uint16(msg.MSG_MOVE_HEARTBEAT), Body: gameplay[0].Append(nil)})
	r.equal(receive[seam.Packet](r, worker).Opcode, uint16(msg.CMSG_LOGOUT_REQUEST))
	r.equal(receive[seam.Packet](r, r.Bus.Local.Realm).Opcode, uint16(msg.CMSG_FRIEND_LIST))

	client.Notify(seam.Left{})
	client.Send(msg.AppendFrame(nil, &msg.ServerFriendList{}))
	expect[*msg.ServerLogoutComplete](r, anna)
	unanswered[*msg.ServerFriendList](r, anna)
	receive[seam.Offline](r, r.Bus.Local.Realm)
	r.equal(len(ask[*msg.ServerCharEnum](r, anna, &msg.ClientCharEnum{}).Characters), 1)
}

func TestWorkerThatRefusesACharacter(t *testing.T) {
	r := newRig(t)
	anna, guid := r.connect("ANNA"), r.character("ANNA", "Anna")
	r.check(anna.Send(&msg.ClientPlayerLogin{GUID: guid}))
	r.Bus.Client(receive[seam.Enter](r, r.Bus.Local.WorkerOf(0)).Session).Notify(seam.Left{})
	r.equal(expect[*msg.ServerCharacterLoginFailed](r, anna).Result, msg.WorldResultCharLoginFailed)
	r.play(anna, guid)
}

func bound(character *saved.Character, place saved.Place) seam.Transferring {
	traveller := *character
	traveller.Place = place
	return seam.Transferring{Character: &traveller}
}

func TestTransferChangesWorker(t *testing.T) {
	r := newRig(t)
	anna := r.connect("ANNA")
	order, client := r.play(anna, r.character("ANNA", "Anna"))
	transfer := bound(order.Character, saved.Place{Map: 1, X: 1, Y: 2, Z: 3, Orientation: 4})
	client.Notify(transfer)
	r.equal(expect[*msg.ServerTransferPending](r, anna).Map, uint32(1))
	r.equal(expect[*msg.ServerNewWorld](r, anna), &msg.ServerNewWorld{Map: 1, Position: msg.Vector{X: 1, Y: 2, Z: 3}, Orientation: 4})

	arrival := receive[seam.Enter](r, r.Bus.Local.WorkerOf(1)) // the bot acknowledges by itself
	r.equal(arrival, seam.Enter{Session: order.Session, Access: saved.GameMaster, Character: transfer.Character})
	r.check(anna.Send(&msg.ClientMoveWorldportAck{}, &msg.ClientLogoutRequest{}))
	receive[seam.Packet](r, r.Bus.Local.WorkerOf(1))
	r.equal(len(r.unread(r.Bus.Local.WorkerOf(0)))+len(r.unread(r.Bus.Local.Realm)), 0)
}

func TestSecondLoginWaitsForTheSave(t *testing.T) {
	for name, answer := range map[string]func(*saved.Character) any{
		"left":          func(*saved.Character) any { return seam.Left{} },
		"changing maps": func(c *saved.Character) any { return bound(c, saved.Place{Map: 1}) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			first := r.connect("ANNA")
			order, client := r.play(first, r.character("ANNA", "Anna"))
			ticket, second := r.ticket("ANNA"), make(chan *bot.Bot, 1)
			go func() {
				b, _ := bot.Connect(t.Context(), r.world, ticket)
				second <- b
			}()
			r.equal(receive[seam.Leave](r, r.Bus.Local.WorkerOf(0)).Session, order.Session)
			r.disconnected(first)
			time.Sleep(50 * time.Millisecond)
			early := len(second)

			snapshot := *order.Character
			snapshot.Version, snapshot.Level = 1, 9
			r.Store.Save(&snapshot, func(error) { client.Notify(answer(&snapshot)) })
			r.equal(early, 0)
			r.equal(ask[*msg.ServerCharEnum](r, <-second, &msg.ClientCharEnum{}).Characters[0].Level, uint8(9))
			r.equal(receive[seam.Offline](r, r.Bus.Local.Realm).Session, order.Session)
		})
	}
}

func TestBanWhileWaitingForTheFirstSession(t *testing.T) {
	r := newRig(t)
	_, client := r.play(r.connect("ANNA"), r.character("ANNA", "Anna"))
	ticket, outcome := r.ticket("ANNA"), make(chan error, 1)
	go func() {
		_, err := bot.Connect(t.Context(), r.world, ticket)
		outcome <- err
	}()
	receive[seam.Leave](r, r.Bus.Local.WorkerOf(0))
	r.check(r.Store.SetBan("ANNA", &store.Ban{}))
	client.Notify(seam.Left{})
	_, refused := errors.AsType[bot.Refusal](<-outcome)
	r.equal(refused, true)
}

func TestEveryEndTakesTheCharacterOut(t *testing.T) {
	for name, end := range map[string]func(*rig, *bot.Bot, seam.Client){
		"client gone":     func(_ *rig, b *bot.Bot, _ seam.Client) { b.Close() },
		"server stopping": func(r *rig, _ *bot.Bot, _ seam.Client) { r.stop() },
		"kick by rules":   func(_ *rig, _ *bot.Bot, client seam.Client) { client.Notify(seam.Kick{Reason: "test"}) },
		"kick by command": func(r *rig, _ *bot.Bot, _ seam.Client) { r.equal(r.Kick(1, "test"), true) },
		"panic":           func(r *rig, b *bot.Bot, _ seam.Client) { r.check(b.Send(&msg.ClientCreatureQuery{})) },
		"flood": func(_ *rig, b *bot.Bot, _ seam.Client) {
			_ = b.Send(slices.Repeat([]msg.Message{&msg.ClientFriendList{}}, 1000)...) // cut off midway
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, func(s *Server) { s.Catalog = func() *content.Catalog { panic("a bug") } })
			anna, bert := r.connect("ANNA"), r.connect("BERT")
			_, client := r.play(anna, r.character("ANNA", "Anna"))
			end(r, anna, client)
			receive[seam.Leave](r, r.Bus.Local.WorkerOf(0))
			client.Notify(seam.Left{})
			r.disconnected(anna)
			if name != "server stopping" {
				r.settle(bert)
			}
		})
	}
}
