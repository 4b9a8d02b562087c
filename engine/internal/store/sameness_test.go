package store

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"realmsmith/engine/internal/saved"
)

func (f *fixture) search(search saved.Search) (page saved.Page) {
	var err error
	f.Search(search, func(found saved.Page, failure error) { page, err = found, failure })
	f.Flush()
	f.check(err)
	return page
}

func TestBothDatabasesAnswerQueriesAlike(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	long := make([]rune, 3000)
	for i := range long {
		long[i] = 0x4e00 + random.Int32N(5000)
	}
	texts := []string{"", "a", "B", "b", "a b", "ab", "É", "é", "Z", "10", "9", "%", "_", `\`, `\u0000`, "a\x00b", "a\x00", "a\x01", "😀", "\uffee", string(long)}
	numbers := []float64{0, 1, -1, 2, 7, 9, 10, 0.5, -0.5, -10, 1e21, -1e21, 1e-7, 1 << 31, 1<<53 - 1}
	text := func() string { return texts[random.IntN(len(texts))] }
	number := func() float64 { return numbers[random.IntN(len(numbers))] }
	value := func() any { return []any{text(), text(), number(), number(), random.IntN(2) == 0}[random.IntN(5)] }
	fields := []string{"a", "A", strings.Repeat("long", 16)}
	field := func() string { return fields[random.IntN(len(fields))] }

	writes := []saved.Write{{Collection: "c", Key: "halves", Value: []byte(`{"other":"\ud83d \ude00 \ud83d\ude00","a":[1,2]}`)}}
	for i := range 150 {
		record, _ := json.Marshal(map[string]any{field(): nil, field(): value(), field(): value(), "other": text()})
		writes = append(writes, saved.Write{Collection: "c", Key: fmt.Sprint(texts[random.IntN(15)], i), Value: record})
	}
	server, file := onPostgres(t), onSQLite(t)
	for _, f := range []*fixture{file, server} {
		f.check(f.DeclareCollections([]saved.Collection{{Name: "c", Indexes: fields, Searchable: fields}}))
		f.check(f.commit(saved.Transaction{Writes: writes}))
	}
	found := 0
	for range 300 {
		query := saved.Query{Collection: "c", Descending: random.IntN(2) == 0, Offset: random.IntN(2), OrderBy: []string{"", field()}[random.IntN(2)]}
		for range random.IntN(3) {
			query.Where = append(query.Where, saved.Condition{Field: field(), Operator: saved.Operator(random.IntN(3)), Value: value()})
		}
		if got, want := server.keys(query), file.keys(query); got != want {
			t.Fatalf("%#v found\n%q on PostgreSQL and\n%q on SQLite", query, got, want)
		}
		filter := []saved.Filter{
			{Contains: text()}, {Bits: uint32(random.IntN(4)) << (30 * random.IntN(2))},
			{Ranges: []saved.Range{{From: number(), To: number()}, {From: math.Inf(-1), To: number()}}},
		}[random.IntN(3)]
		filter.Field = field()
		search := saved.Search{Collection: "c", Filters: []saved.Filter{filter}, Offset: random.IntN(3), Limit: 5}
		page := file.search(search)
		server.equal(server.search(search), page)
		found += len(page.Records)
	}
	file.equal(found > 500, true)
}

func TestTextThatCannotBeStoredIsRefusedAndNeverFound(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.declare("notes")
		for _, text := range []string{"ANNA\x00", "\xff"} {
			_, err := f.CreateAccount(text, Secret{}, saved.Player)
			f.fails(err, ErrBadText)
			f.fails(f.CreateCharacter(f.draft(text)), ErrBadText)
			f.fails(f.commit(saved.Transaction{Deposits: []saved.Escrow{{Key: text}}}), ErrBadText)
			f.fails(f.commit(saved.Transaction{Writes: []saved.Write{{Collection: "notes", Key: text, Value: []byte("{}")}}}), ErrBadText)
			_, err = f.Account(text)
			f.fails(err, ErrNotFound)
			f.equal(f.escrow(text) == nil, true)
			f.equal(f.keys(saved.Query{Collection: "notes", Key: &text}), "")
		}
	})
}

func TestNamesOfAccountsAndTokensIgnoreTheCaseOfAToZ(t *testing.T) {
	onBoth(t, func(f *fixture) {
		names := []string{"_", "a b", "ab", "B", "c", "É", "é"}
		for i, name := range names {
			f.newAccount(name)
			f.check(f.CreateToken(Token{Name: name}, [32]byte{byte(i)}))
		}
		f.fails(f.CreateToken(Token{Name: "AB"}, [32]byte{99}), ErrNameTaken)
		f.check(f.DeleteToken("C"))
		var listed []string
		accounts, err := f.Accounts()
		f.check(err)
		tokens, err := f.Tokens()
		f.check(err)
		for _, account := range accounts {
			listed = append(listed, account.Name)
		}
		for _, token := range tokens {
			listed = append(listed, token.Name)
		}
		f.equal(strings.Join(listed, ","), "_,a b,ab,ANNA,B,c,É,é,_,a b,ab,B,É,é")
	})
}

func TestAdoptionGoesOnAfterATakenName(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.create("Taken")
		result, err := f.Adopt([]Newcomer{
			{Account: Account{Name: "anna"}},
			{Account: Account{Name: "BOB"}, Characters: []*saved.Character{f.draft("taken"), f.draft("Bob", f.item())}},
		})
		f.check(err)
		f.equal([]int{result.Accounts, result.Characters, len(result.Refusals)}, []int{1, 1, 2})
	})
}
