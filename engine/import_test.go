package engine_test

import (
	"compress/gzip"
	"encoding/hex"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"realmsmith/engine"
	"realmsmith/internal/msgtest"
	"realmsmith/internal/sharedtest"
	"realmsmith/netcore/msg"
	"realmsmith/tools/bot"
)

// importWorld imports the real world database, or skips the test.
// importWorld gives the realm the real world, ready-made if there is one.
func (r *realm) importWorld() {
	sharedtest.World(r.t)
	if sharedtest.Imported() == "" {
		r.runImport()
		return
	}
	imported, err := os.ReadFile(sharedtest.Imported())
	r.check(err)
	r.write("content.db", string(imported))
}

func (r *realm) runImport() {
	r.check(engine.Import(r.t.Context(), engine.ImportOptions{
		Data: r.options.Data, Output: &r.output,
		Sources: []string{sharedtest.World(r.t)}, DBC: filepath.Join(sharedtest.Dir(r.t), "data", "dbc"),
	}))
}

func TestImportSaysWhatItCannotDo(t *testing.T) {
	r := newRealm(t)
	for want, options := range map[string]engine.ImportOptions{
		"with --dbc":    {Sources: []string{"a"}},
		"absent.sqlite": {Sources: []string{r.path("absent.sqlite")}, DBC: t.TempDir()},
	} {
		options.Data, options.Output = r.options.Data, &r.output
		r.fails(engine.Import(t.Context(), options), want)
	}
}

func TestImportUnderARunningServer(t *testing.T) {
	sharedtest.World(t)
	r := newRealm(t, "Anna")
	anna := r.start().play("Anna")
	r.runImport()
	r.contains(r.output.String(), "[1/")
	r.contains(r.output.String(), "Restart it")
	query := &msg.ClientCreatureQuery{Entry: 6}
	r.equal(ask[*msg.ServerCreatureQueryResponse](r, anna, query).Template == nil, true)

	r.restart()
	anna = r.play("Anna")
	r.equal(ask[*msg.ServerCreatureQueryResponse](r, anna, query).Template.Type, msg.CreatureTypeHumanoid)
	r.answersAsRecorded(anna)
}

// answersAsRecorded repeats the content queries of a session on another server, and expects the same bytes.
func (r *realm) answersAsRecorded(b *bot.Bot) {
	questions := map[string]msg.Opcode{
		"SMSG_CREATURE_QUERY_RESPONSE": msg.CMSG_CREATURE_QUERY, "SMSG_GAMEOBJECT_QUERY_RESPONSE": msg.CMSG_GAMEOBJECT_QUERY,
		"SMSG_ITEM_QUERY_SINGLE_RESPONSE": msg.CMSG_ITEM_QUERY_SINGLE, "SMSG_QUEST_QUERY_RESPONSE": msg.CMSG_QUEST_QUERY,
		"SMSG_NPC_TEXT_UPDATE": msg.CMSG_NPC_TEXT_QUERY,
	}
	file, err := os.Open(filepath.Join(sharedtest.Dir(r.t), "traces", "mage.jsonl.gz"))
	r.check(err)
	defer file.Close()
	trace, err := gzip.NewReader(file)
	r.check(err)
	b.Forget()
	compared := map[string]bool{}
	for decoder := json.NewDecoder(trace); decoder.More(); {
		var recorded struct{ Name, Hex string }
		r.check(decoder.Decode(&recorded))
		question, ok := questions[recorded.Name]
		if !ok {
			continue
		}
		entry := msgtest.Unhex(r.t, recorded.Hex)[:4]
		r.check(b.SendRaw(question, entry))
		answer, err := bot.Expect(b, patience, func(m msg.Message) bool { return m.Opcode().String() == recorded.Name })
		r.check(err)
		r.equal(hex.EncodeToString(answer.Append(nil)), recorded.Hex)
		compared[recorded.Name] = true
	}
	r.equal(len(compared), len(questions))
}
