package engine_test

import (
	"fmt"
	"testing"
	"time"

	"realmsmith/engine"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
	"realmsmith/tools/bot"
)

const (
	fireball   = 133
	liveScript = `import { command, spell } from "realmsmith";
spell(133, { onEffect(event) { if (event.effect.index === 0) event.amount = %d; } });
command("spar", { run: ({ player }) => player.summon("live:dummy", { x: player.x + 8, y: player.y, z: player.z }) });`
	liveData = `[creature.dummy]
name = "Dummy"
level = 1
health = 100000

[spell.133]
cost = 0
`
)

// fireballDamage casts until one lands squarely, and returns what it did.
func fireballDamage(r *realm, mage *bot.Bot, target uint64) uint32 {
	for range 10 {
		mage.Forget()
		r.check(mage.Cast(fireball, target))
		if len(expect[*msg.ServerSpellGo](r, mage).Misses) > 0 {
			continue
		}
		if hit := expect[*msg.ServerSpellNonMeleeDamageLog](r, mage); hit.Flags == 0 && hit.Resisted == 0 {
			return hit.Amount
		}
	}
	r.t.Fatal("ten casts missed or were critical")
	return 0
}

func TestASavedScriptChangesTheNextCastOfAFight(t *testing.T) {
	r := newRealm(t, "mage")
	r.writePack("live", fmt.Sprintf(liveScript, 111))
	r.write("packs/live/data/live.toml", liveData)
	mage := r.start().connect("mage")
	guid, err := mage.CreateCharacter("Mage", msg.RaceHuman, msg.ClassMage)
	r.check(err)
	_, err = mage.Enter(guid)
	r.check(err)
	r.check(mage.Say(".level 20"))
	r.check(mage.Say(".spar"))
	var dummy *bot.Object
	r.check(mage.Until(patience, func() bool {
		for _, unit := range mage.Objects(update.Unit) {
			if unit.Fields.Get(update.UnitMaxHealth) == 100000 {
				dummy = unit
			}
		}
		return dummy != nil
	}))
	r.check(mage.Face(dummy.Position))
	r.equal(fireballDamage(r, mage, dummy.GUID), uint32(111))

	r.write("packs/live/scripts/main.js", fmt.Sprintf(liveScript, 222))
	r.told(mage, "Reloaded in")
	r.equal(fireballDamage(r, mage, dummy.GUID), uint32(222))

	r.write("packs/live/scripts/main.js", fmt.Sprintf(liveScript, 333)+"\nspell(133, {,});")
	r.told(mage, "Reload failed: live/scripts/main.js:4:13")
	r.contains(r.log.String(), "live/scripts/main.js:4:13")
	r.equal(fireballDamage(r, mage, dummy.GUID), uint32(222))
	r.equal(mage.Self().Fields.Get(update.UnitFlags)&uint32(msg.UnitFlagsInCombat) != 0, true)
}

// BenchmarkSaveToRunning times the way from writing a file to a client hearing the new code, with all of
// core ejected to disk. It includes waiting for the tick that carries the answer.
func BenchmarkSaveToRunning(b *testing.B) {
	const script = `import { events } from "realmsmith/host";
events.reloaded.add(({ world }) => world.players()[0].notify("version %d."));`
	const betweenSaves = time.Second
	for _, pack := range []string{"live", "core"} {
		b.Run("in="+pack, func(b *testing.B) {
			r := newRealm(b, "anna")
			r.options.Log = &r.log
			r.check(engine.EjectPack(r.options.Data, "core", &r.output))
			r.writePack("live", "")
			designer := r.start().play("anna")
			var took time.Duration
			for version := 0; b.Loop(); version++ {
				time.Sleep(betweenSaves)
				start := time.Now()
				r.write("packs/"+pack+"/scripts/main.js", fmt.Sprintf(script, version))
				r.told(designer, fmt.Sprintf("version %d.", version))
				took += time.Since(start)
			}
			b.ReportMetric(float64(took)/float64(b.N), "ns/op")
		})
	}
}
