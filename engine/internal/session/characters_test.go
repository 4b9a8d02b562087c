package session

import (
	"bytes"
	"crypto/md5"
	"math"
	"testing"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/seam"
	"realmsmith/netcore/msg"
	"realmsmith/tools/bot"
)

// create asks for a character that the rules accept as it is.
func (r *rig) create(b *bot.Bot, request *msg.ClientCharCreate) msg.WorldResult {
	r.check(b.Send(request))
	order := receive[seam.Create](r, r.Bus.Local.WorkerOf(0))
	r.Bus.Client(order.Session).Notify(seam.Created{Character: order.Character})
	return expect[*msg.ServerCharCreate](r, b).Result
}

func TestNameRules(t *testing.T) {
	r := newRig(t)
	anna := r.connect("ANNA")
	for name, want := range map[string]msg.WorldResult{
		"":              msg.WorldResultCharNameNoName,
		"É":             msg.WorldResultCharNameTooShort,
		"Abcdefghijklm": msg.WorldResultCharNameTooLong,
		"Anna2":         msg.WorldResultCharNameOnlyLetters,
		"An na":         msg.WorldResultCharNameOnlyLetters,
		"O'Neil":        msg.WorldResultCharNameOnlyLetters,
		"\u0410nna":     msg.WorldResultCharNameMixedLanguages,
		"Ａｎｎａ":          msg.WorldResultCharNameMixedLanguages,
		"Aaaron":        msg.WorldResultCharNameThreeConsecutive,
		"Zo\xeb":        msg.WorldResultCharCreateFailed,
	} {
		if got := ask[*msg.ServerCharCreate](r, anna, &msg.ClientCharCreate{Name: name}).Result; got != want {
			t.Errorf("%q: got %v, want %v", name, got, want)
		}
	}
	for _, name := range []string{"aNNA", "e\u0301MILE", "ИВАН", "ééabcdefghij", "李明"} {
		r.equal(r.create(anna, &msg.ClientCharCreate{Name: name}), msg.WorldResultCharCreateSuccess)
	}
	var names []string
	for _, listed := range ask[*msg.ServerCharEnum](r, anna, &msg.ClientCharEnum{}).Characters {
		names = append(names, listed.Name)
	}
	r.equal(names, []string{"Anna", "Émile", "Иван", "Ééabcdefghij", "李明"})
	r.equal(r.create(r.connect("BERT"), &msg.ClientCharCreate{Name: "ÉMILE"}), msg.WorldResultCharCreateNameInUse)
}

func TestCreationIsRefused(t *testing.T) {
	r := newRig(t)
	anna := r.connect("ANNA")
	r.equal(ask[*msg.ServerCharCreate](r, anna, &msg.ClientCharCreate{Name: "Anna", Gender: 2}).Result, msg.WorldResultCharCreateFailed)

	r.check(anna.Send(&msg.ClientCharCreate{Name: "Anna"}))
	r.Bus.Client(receive[seam.Create](r, r.Bus.Local.WorkerOf(0)).Session).Notify(seam.Created{})
	r.equal(expect[*msg.ServerCharCreate](r, anna).Result, msg.WorldResultCharCreateFailed)

	for _, letter := range "abcdefghij" {
		r.equal(r.create(anna, &msg.ClientCharCreate{Name: "Ann" + string(letter)}), msg.WorldResultCharCreateSuccess)
	}
	r.equal(r.create(anna, &msg.ClientCharCreate{Name: "Anny"}), msg.WorldResultCharCreateServerLimit)
}

func TestListShowsWhatIsWorn(t *testing.T) {
	r := newRig(t)
	guid := r.character("ANNA", "Anna",
		saved.Item{ID: 1, Entry: 25, Bag: saved.OwnSlots, Slot: 15},
		saved.Item{ID: 2, Entry: 25, Bag: saved.OwnSlots, Slot: 23},
		saved.Item{ID: 3, Entry: 25, Bag: 19, Slot: 0},
		saved.Item{ID: 4, Entry: 999, Bag: saved.OwnSlots, Slot: 1})
	want := msg.ListedCharacter{GUID: guid, Name: "Anna", Race: 3, Class: 4, FirstLogin: true}
	want.Equipment[15] = msg.ShownItem{Display: 1542, InventoryType: 21}
	r.equal(ask[*msg.ServerCharEnum](r, r.connect("ANNA"), &msg.ClientCharEnum{}).Characters, []msg.ListedCharacter{want})
}

func TestCharactersAreOnlyTheirOwners(t *testing.T) {
	r := newRig(t)
	anna, own, foreign := r.connect("ANNA"), r.character("ANNA", "Anna"), r.character("BERT", "Bert")
	for _, guid := range []uint64{foreign, 0, 99, own | 1<<32} {
		r.equal(ask[*msg.ServerCharacterLoginFailed](r, anna, &msg.ClientPlayerLogin{GUID: guid}).Result, msg.WorldResultCharLoginNoCharacter)
		r.equal(ask[*msg.ServerCharDelete](r, anna, &msg.ClientCharDelete{GUID: guid}).Result, msg.WorldResultCharDeleteFailed)
	}
	r.equal(ask[*msg.ServerNameQueryResponse](r, anna, &msg.ClientNameQuery{GUID: foreign}),
		&msg.ServerNameQueryResponse{GUID: foreign, Name: "Bert", Race: 3, Class: 4})

	_, client := r.play(anna, own)
	r.equal(ask[*msg.ServerNameQueryResponse](r, anna, &msg.ClientNameQuery{GUID: own}).Name, "Anna")
	client.Notify(seam.Left{})
	r.check(anna.DeleteCharacter(own))
	r.check(anna.Send(&msg.ClientNameQuery{GUID: own}))
	unanswered[*msg.ServerNameQueryResponse](r, anna)
}

func TestTutorialFlagsOutlastTheSession(t *testing.T) {
	r := newRig(t)
	guid := r.character("ANNA", "Anna")
	const all = math.MaxUint32
	for _, test := range []struct {
		requests []msg.Message
		want     [8]uint32
	}{
		{[]msg.Message{&msg.ClientTutorialFlag{Tutorial: 1}, &msg.ClientTutorialFlag{Tutorial: 255}, &msg.ClientTutorialFlag{Tutorial: 256}}, [8]uint32{2, 7: 1 << 31}},
		{[]msg.Message{&msg.ClientTutorialClear{}}, [8]uint32{all, all, all, all, all, all, all, all}},
		{[]msg.Message{&msg.ClientTutorialReset{}}, [8]uint32{}},
	} {
		anna := r.connect("ANNA")
		r.check(anna.Send(test.requests...))
		r.settle(anna)
		order, client := r.play(r.connect("ANNA"), guid)
		client.Notify(seam.Left{})
		r.equal(order.Tutorials, test.want)
	}
}

func TestAccountDataIsKeptByAccountAndByCharacter(t *testing.T) {
	r := newRig(t)
	anna, first, second := r.connect("ANNA"), r.character("ANNA", "Anna"), r.character("ANNA", "Berta")
	const shared, own = 2, 3
	read := func(b *bot.Bot, slot uint32) string {
		return string(ask[*msg.ServerUpdateAccountData](r, b, &msg.ClientRequestAccountData{Slot: slot}).Data)
	}
	_, client := r.play(anna, first)
	client.Notify(seam.Left{})
	r.check(anna.Send(
		&msg.ClientUpdateAccountData{Slot: shared, Data: []byte("keys")},
		&msg.ClientUpdateAccountData{Slot: own, Data: []byte("own keys")},
		&msg.ClientUpdateAccountData{Slot: shared, Data: bytes.Repeat([]byte("x"), 70_000)},
		&msg.ClientUpdateAccountData{Slot: 8, Data: []byte("no such slot")}))
	r.settle(anna)

	anna = r.connect("ANNA")
	order, client := r.play(anna, second)
	r.equal(order.AccountData, [8][16]byte{shared: md5.Sum([]byte("keys"))})
	r.equal([]string{read(anna, shared), read(anna, own)}, []string{"keys", ""})
	client.Notify(seam.Left{})
	r.play(anna, first)
	r.equal(read(anna, own), "own keys")
	r.equal(read(r.connect("BERT"), shared), "")
}
