/** @import { Creature, Guid, Player } from "realmsmith/host" */
/** @import { Loot } from "./looting.js" */
import { defineState } from "realmsmith/host";
import { CastFailure, LootType, SpellEffect } from "realmsmith/protocol";
import { templateOf } from "../creatures/template.js";
import { roll } from "../lib/random.js";
import { castCheck, effects, withEffect } from "../spells/hooks.js";
import { isCreature, isPlayer } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { playerBehind } from "../units/masters.js";
import { newLoot } from "./looting.js";
import { closeLootOf, lootKind } from "./window.js";

/** Each of the two adds up to this much copper for each of its levels. */
const COPPER_PER_LEVEL = 5;

const pockets = defineState("pockets", { initial: { byThief: /** @type {Record<Guid, Loot>} */ ({}) } });

const openPockets = lootKind("pockets", {
  type: LootType.Pickpocketing,
  find: (/** @type {Creature} */ victim, thief) => pockets(victim).byThief[thief.guid] ?? null,
});

/** A later thief finds only what quests need.
 * @param {Player} thief @param {Creature} victim @returns {Loot} */
function rollPockets(thief, victim) {
  const loot = newLoot({ loot: templateOf(victim).pickpocketLoot }, [thief], victim);
  if (Object.keys(pockets(victim).byThief).length > 0)
    return { ...loot, drops: loot.drops.filter(({ questOnly }) => questOnly) };
  return { ...loot, money: roll(0, victim.level * COPPER_PER_LEVEL) + roll(0, thief.level * COPPER_PER_LEVEL) };
}

castCheck(({ target }) => {
  if (!isCreature(target) || playerBehind(target)) return CastFailure.BadTargets;
  return templateOf(target).pickpocketLoot ? null : CastFailure.TargetNoPockets;
}, withEffect(SpellEffect.Pickpocket));

effects.add(SpellEffect.Pickpocket, ({ self, target }) => {
  if (!isPlayer(self) || !isCreature(target) || !isAlive(target)) return;
  pockets(target).byThief[self.guid] ??= rollPockets(self, target);
  openPockets(self, target);
});

died.add("creature", ({ unit }) => {
  if (isCreature(unit) && templateOf(unit).pickpocketLoot) closeLootOf(unit);
});
