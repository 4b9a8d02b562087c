/** @import { Player } from "realmsmith/host" */
/** @import { Spell } from "realmsmith/content" */
import { CastFailure } from "realmsmith/protocol";
import { isPlayer } from "../units/kinds.js";
import { castCheck, castReleased } from "./hooks.js";

/** @param {Player} player @param {Spell} spell @param {boolean} dryRun */
function takeReagents(player, spell, dryRun) {
  if (spell.reagents.length === 0) return true;
  const take = spell.reagents.map(({ item, count }) => ({ item, count }));
  return player.exchange({ reason: "reagent", take, dryRun }).failure === null;
}

castCheck(({ caster, spell, triggered }) => {
  if (triggered || !isPlayer(caster)) return null;
  if (spell.tools.some((tool) => caster.countItem(tool) === 0)) return CastFailure.Totems;
  return takeReagents(caster, spell, true) ? null : CastFailure.Reagents;
});

castReleased.add(({ cast: { caster, spell, triggered } }) => {
  if (!triggered && isPlayer(caster)) takeReagents(caster, spell, false);
});
