package hammer

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/dop251/goja"
	"github.com/evanw/esbuild/pkg/api"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
	"realmsmith/tools/bot"
)

// shortestRound keeps a script that never waits from flooding the server.
const shortestRound = 10 * time.Millisecond

// scripted has each bot call the default export of a user's module, over and over, in a runtime of its own.
type scripted struct {
	realm   *realm
	tally   *tally
	program *goja.Program
}

func loadScript(path string, realm *realm, tally *tally) (*scripted, error) {
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("the scenario is login, crowd, spread, fight or a script: %w", err)
	}
	source, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(raw))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	result := api.Transform(source, api.TransformOptions{
		Loader: api.LoaderTS, Format: api.FormatIIFE, GlobalName: "scenario", Target: api.ES2020, Sourcemap: api.SourceMapInline, Sourcefile: path,
	})
	if len(result.Errors) > 0 {
		first := result.Errors[0]
		return nil, fmt.Errorf("%s:%d: %s", path, first.Location.Line, first.Text)
	}
	program, err := goja.Compile(path, string(result.Code)+"\nscenario?.default", true)
	return &scripted{realm, tally, program}, err
}

func (*scripted) measures() string { return "requests answered" }

func (s *scripted) join(ctx context.Context, index int) (player, error) {
	rt := goja.New()
	rt.SetFieldNameMapper(goja.UncapFieldNameMapper())
	rt.SetMaxCallStackSize(1000)
	stuck := time.AfterFunc(bot.DefaultTimeout, func() { rt.Interrupt("the script's top level does not end") })
	exported, err := rt.RunProgram(s.program)
	if stuck.Stop(); err != nil {
		return player{}, err
	}
	round, ok := goja.AssertFunction(exported)
	if !ok {
		return player{}, errors.New("the script needs: export default function (bot) { ... }")
	}
	b, guid, err := s.realm.connect(ctx, index, msg.RaceHuman)
	if err != nil {
		return player{}, err
	}
	if _, err := b.Enter(guid); err != nil {
		b.Close()
		return player{}, err
	}
	return player{leave: b.Close, play: func(ctx context.Context) error {
		defer context.AfterFunc(ctx, func() { rt.Interrupt("the run is over") })()
		actor := rt.ToValue(&puppet{Index: index, bot: b, tally: s.tally})
		for sleep(ctx, shortestRound) {
			if _, err := round(goja.Undefined(), actor); err != nil {
				return err
			}
		}
		return nil
	}}, nil
}

// puppet is the script's `bot`. Each method waits until it is done, and throws its error.
type puppet struct {
	Index int
	bot   *bot.Bot
	tally *tally
}

// sighting is a unit as a script sees it.
type sighting struct {
	ID                   string
	Entry, Level, Health uint32
	X, Y, Z              float32
}

func sight(unit *bot.Object) sighting {
	fields, at := &unit.Fields, unit.Position
	return sighting{
		strconv.FormatUint(unit.GUID, 10), fields.Get(update.ObjectEntry), fields.Get(update.UnitLevel), fields.Get(update.UnitHealth), at.X, at.Y, at.Z,
	}
}

func (p *puppet) Self() (sighting, error) {
	if self := p.bot.Self(); self != nil {
		return sight(self), nil
	}
	return sighting{}, errors.New("the bot is between two maps")
}

func (p *puppet) Creatures() (seen []sighting) {
	for _, unit := range p.bot.Objects(update.Unit) {
		seen = append(seen, sight(unit))
	}
	return seen
}

func (p *puppet) Sleep(milliseconds int64) {
	select {
	case <-time.After(time.Duration(milliseconds) * time.Millisecond):
	case <-p.bot.Done():
	}
}

func (p *puppet) Count(event string)    { p.tally.note(event) }
func (p *puppet) Say(text string) error { return p.bot.Say(text) }

func (p *puppet) WalkTo(goal struct{ X, Y, Z float32 }, within float32) error {
	return p.bot.WalkTo(goal, within)
}

// Ask says something, and returns the next line from the system.
func (p *puppet) Ask(text string) (answer string, err error) {
	err = p.tally.timed(func() error {
		p.bot.Forget()
		if err := p.bot.Say(text); err != nil {
			return err
		}
		line, err := bot.Expect(p.bot, patience, func(line *msg.ServerMessageChat) bool { return line.Type == msg.ChatTypeSystem })
		if err == nil {
			answer = line.Text
		}
		return err
	})
	return answer, err
}

func (p *puppet) Cast(spell uint32, target *sighting) (bool, error) {
	return p.request(target, func(guid uint64) error { return p.bot.Cast(spell, guid) })
}

func (p *puppet) Attack(target *sighting) (bool, error) { return p.request(target, p.bot.Attack) }

func (p *puppet) Loot(target *sighting) (bool, error) {
	return p.request(target, func(guid uint64) error {
		_, err := p.bot.Loot(guid)
		return err
	})
}

// request reports false if the server refused.
func (p *puppet) request(target *sighting, send func(guid uint64) error) (granted bool, err error) {
	var guid uint64
	if target != nil {
		if guid, err = strconv.ParseUint(target.ID, 10, 64); err != nil {
			return false, errors.New("a target is one of bot.creatures(), or bot.self()")
		}
	}
	err = p.tally.timed(func() error {
		err := send(guid)
		if _, refused := errors.AsType[bot.Refusal](err); refused {
			return nil
		}
		granted = err == nil
		return err
	})
	return granted, err
}
