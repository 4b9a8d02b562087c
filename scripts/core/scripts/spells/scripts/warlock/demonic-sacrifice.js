import { CastFailure } from "realmsmith/protocol";
import { commandedBy, enlisted } from "../../../pets/minions.js";
import { isPlayer } from "../../../units/kinds.js";
import { removeAuras } from "../../aura.js";
import { readAuras } from "../../aura-hooks.js";
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";

const DEMONIC_SACRIFICE = 18788;
/** What the imp, the felhunter, the voidwalker and the succubus leave. @type {Record<number, number | undefined>} */
const GIFTS = { 416: 18789, 417: 18792, 1860: 18790, 1863: 18791 };

spellEvents.onCheck.add(DEMONIC_SACRIFICE, (event) => {
  if (!GIFTS[commandedBy(event.self)?.entry ?? 0]) event.failure = CastFailure.BadTargets;
});

spellEvents.onEffect.add(DEMONIC_SACRIFICE, ({ self, target }) => castProc(self, GIFTS[target.entry] ?? 0, null));

// The gift lasts until the next demon comes.
for (const gift of Object.values(GIFTS)) if (gift) readAuras.add(gift);
enlisted.add("pet", ({ master }) => {
  if (isPlayer(master)) removeAuras(master, "removed", ({ spell }) => Object.values(GIFTS).includes(spell));
});
