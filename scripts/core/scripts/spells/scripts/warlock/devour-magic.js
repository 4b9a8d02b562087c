/** @import { Unit } from "realmsmith/host" */
import { aurasOn } from "../../aura.js";
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";

const DEVOUR_MAGIC = 19505;
/** What each rank heals the felhunter with. @type {Record<number, number | undefined>} */
const MEALS = { 19505: 19658, 19731: 19732, 19734: 19733, 19736: 19735 };

/** @param {Unit} unit */
function stacksOn(unit) {
  return aurasOn(unit).reduce((sum, { stacks }) => sum + stacks, 0);
}

spellEvents.onEffect.add(DEVOUR_MAGIC, (event) => {
  const before = stacksOn(event.target);
  event.next();
  if (stacksOn(event.target) < before) castProc(event.self, MEALS[event.spell.id] ?? 0, null);
});
