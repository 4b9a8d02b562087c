import { CastFailure } from "realmsmith/protocol";
import { canHarm } from "../../../combat/engagement.js";
import { faces } from "../../../lib/geometry.js";
import { canAssist } from "../../../units/reaction.js";
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";

/** By rank, what it casts at an enemy and at a friend. */
export const HOLY_SHOCKS = [
  { rank: 20473, harm: 25912, help: 25914 },
  { rank: 20929, harm: 25911, help: 25913 },
  { rank: 20930, harm: 25902, help: 25903 },
];

for (const { rank, harm, help } of HOLY_SHOCKS) {
  spellEvents.onEffect.add(rank, ({ self, target, spell, impact }) => {
    if (spell.id === rank) castProc(self, impact.harmful ? harm : help, target);
  });
}

spellEvents.onCheck.add(HOLY_SHOCKS[0].rank, (event) => {
  const { self, target } = event;
  if (!target || canAssist(self, target)) return;
  if (!canHarm(self, target)) event.failure = CastFailure.BadTargets;
  else if (!faces(self, target)) event.failure = CastFailure.UnitNotInFront;
});
