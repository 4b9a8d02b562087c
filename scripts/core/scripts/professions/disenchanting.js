/** @import { Guid, Item, Player } from "realmsmith/host" */
/** @import { Loot } from "../loot/looting.js" */
import { content, defineState, events } from "realmsmith/host";
import { CastFailure, ItemTemplateFlags, LootType, SpellEffect } from "realmsmith/protocol";
import { reportLedgerFailure } from "../items/receiving.js";
import { refusalToChange, refusalToPartWith } from "../items/requirements.js";
import { isMeantFor, newLoot } from "../loot/looting.js";
import { lootedBy, lootKind, takeDrop } from "../loot/window.js";
import { castCheck, effects, withEffect } from "../spells/hooks.js";
import { isPlayer } from "../units/kinds.js";
import { practiseRecipe } from "./practice.js";

/** The client's window needs the item, so it goes when that closes. Saved, so that a crash cannot spare it. */
const underWay = defineState("disenchanting", {
  saved: true,
  initial: { job: /** @type {{ item: Guid, loot: Loot } | null} */ (null) },
});

/** Destroys the item, and gives what was not taken as far as it fits.
 * @param {Player} player */
function finish(player) {
  const { job } = underWay(player);
  const item = job && player.findItem(job.item);
  if (item && player.exchange({ reason: "disenchant", take: [{ item, count: 1 }] }).failure) return;
  underWay(player).job = null;
  for (const drop of item ? job.loot.drops : []) {
    const failure = job && isMeantFor(player, drop, null) ? takeDrop(player, job.loot, drop, null) : null;
    if (failure) reportLedgerFailure(player, failure);
  }
}

const openRemains = lootKind("disenchanting", {
  type: LootType.Disenchanting,
  find: (/** @type {Item} */ item) => underWay(item.owner).job?.loot ?? null,
  closed: (_, player) => finish(player),
});

castCheck(({ caster, targetItem: item }) => {
  const template = item?.exists ? content.item(item.entry) : null;
  if (!isPlayer(caster) || item?.owner !== caster || !template?.disenchantLoot) return CastFailure.CantBeDisenchanted;
  if (template.flags & ItemTemplateFlags.NoDisenchant || template.containerSlots > 0)
    return CastFailure.CantBeDisenchanted;
  if (lootedBy(caster)) return CastFailure.DisenchantWhileLooting;
  return (refusalToChange(caster, item) ?? refusalToPartWith(item)) === null ? null : CastFailure.CantBeDisenchanted;
}, withEffect(SpellEffect.Disenchant));

effects.add(SpellEffect.Disenchant, ({ self, spell, cast: { targetItem: item } }) => {
  if (!isPlayer(self) || !item?.exists) return;
  finish(self);
  underWay(self).job = {
    item: item.guid,
    loot: newLoot({ loot: content.item(item.entry)?.disenchantLoot ?? 0 }, [self]),
  };
  openRemains(self, item);
  practiseRecipe(self, spell);
});

events.playerEntered.add(({ player }) => finish(player));
