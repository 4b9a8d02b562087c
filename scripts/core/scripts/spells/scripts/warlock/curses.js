import { CastFailure } from "realmsmith/protocol";
import { chance } from "../../../lib/random.js";
import { isPlayer } from "../../../units/kinds.js";
import { isAlive } from "../../../units/life.js";
import { playerBehind } from "../../../units/masters.js";
import { aurasOn } from "../../aura.js";
import { auraEvents, casterOf } from "../../aura-hooks.js";
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";

const CURSE_OF_AGONY = 980;
/** What a tick deals in the last, the middle and the first third of the curse. */
const AGONY_SHARES = [1.5, 1, 0.5];
const CURSE_OF_DOOM = 603;
const DOOMGUARD = { spell: 18662, chance: 10 };

auraEvents.onTick.add(CURSE_OF_AGONY, (event) => {
  const { self, caster, spell } = event;
  const aura = aurasOn(self).find((other) => other.spell === spell.id && casterOf(other) === caster);
  if (!aura) return;
  const [{ ticksLeft, period }] = aura.effects;
  event.amount *= AGONY_SHARES[Math.floor((ticksLeft * period * AGONY_SHARES.length) / spell.duration)] ?? 1;
});

spellEvents.onCheck.add(CURSE_OF_DOOM, (event) => {
  if (playerBehind(event.target) && isPlayer(event.self)) event.failure = CastFailure.TargetIsPlayer;
});

// Only the curse's own damage can call the demon.
auraEvents.onTick.add(CURSE_OF_DOOM, (event) => {
  event.next();
  if (event.caster && !isAlive(event.self) && chance(DOOMGUARD.chance)) castProc(event.caster, DOOMGUARD.spell, null);
});
