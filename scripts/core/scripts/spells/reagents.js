/** @import { Player } from "realmsmith/host" */
/** @import { Spell } from "realmsmith/content" */
import { CastFailure } from "realmsmith/protocol";
import { isPlayer } from "../units/kinds.js";
import { castCheck, castReleased, castsWhere } from "./hooks.js";

/** @param {Player} player @param {Spell} spell @param {boolean} dryRun */
function takeReagents(player, spell, dryRun) {
  if (spell.reagents.length === 0) return true;
  const take = spell.reagents.map(({ item, count }) => ({ item, count }));
  return player.exchange({ reason: "reagent", take, dryRun }).failure === null;
}

const NEEDING_ITEMS = castsWhere(
  ({ spell, triggered }) => !triggered && spell.reagents.length + spell.tools.length > 0,
);

castCheck(({ caster, spell }) => {
  if (!isPlayer(caster)) return null;
  if (spell.tools.some((tool) => caster.countItem(tool) === 0)) return CastFailure.Totems;
  return takeReagents(caster, spell, true) ? null : CastFailure.Reagents;
}, NEEDING_ITEMS);

castReleased.add(NEEDING_ITEMS, ({ cast: { caster, spell } }) => {
  if (isPlayer(caster)) takeReagents(caster, spell, false);
});
