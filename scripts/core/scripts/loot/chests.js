// What is in chests, veins and herbs.
/** @import { GameObject, Player } from "realmsmith/host" */
import { defineState } from "realmsmith/host";
import { Field, GameObjectState, GameObjectType, LootType } from "realmsmith/protocol";
import { roll } from "../lib/random.js";
import { objectUsed } from "../objects/events.js";
import { spendObject } from "../objects/lifecycle.js";
import { objectTemplate } from "../objects/template.js";
import { partyMembers } from "../parties/membership.js";
import { held, isEmptied, isOwner, newLoot } from "./looting.js";
import { shareOut } from "./methods.js";
import { closeLootOf, lootKind, SHARING_RANGE } from "./window.js";

/** How often it will be looted, once that is known, and how often it has been. */
const yields = defineState("yields", { initial: { total: 0, taken: 0 } });

/** Counts one yield of a chest, a vein or a school of fish, and ends it with the last.
 * @param {GameObject} object */
export function useUpYield(object) {
  const { min, max } = objectTemplate(object).uses;
  const state = yields(object);
  state.total ||= Math.max(1, roll(min, max));
  if (++state.taken < state.total) return;
  Object.assign(state, { total: 0, taken: 0 });
  spendObject(object);
}

/** @param {GameObject} chest @param {Player} opener */
function fill(chest, opener) {
  const template = objectTemplate(chest);
  if (!template.partyLoot) return newLoot(template, [opener], chest);
  const party = partyMembers(opener).filter((member) => member.distanceTo(chest) <= SHARING_RANGE);
  const loot = newLoot(template, party, chest);
  if (party.length > 1) shareOut(loot, party, chest);
  return loot;
}

const openChest = lootKind("chest", {
  type: LootType.Corpse,
  find: (/** @type {GameObject} */ chest) => held(chest).loot,
  closed(chest, player, loot) {
    chest.set(Field.gameObjectState, GameObjectState.Ready);
    if (!isOwner(player, loot) || !isEmptied(loot, chest, player)) return;
    held(chest).loot = null;
    closeLootOf(chest);
    useUpYield(chest);
  },
});

objectUsed.add(GameObjectType.Chest, ({ self, player }) => {
  openChest(player, self, () => {
    held(self).loot ??= fill(self, player);
    self.set(Field.gameObjectState, GameObjectState.Active);
  });
});
