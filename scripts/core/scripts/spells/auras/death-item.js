// An aura that gives its caster an item if its bearer dies under it.
/** @import { Player, Unit } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { AuraType } from "realmsmith/protocol";
import { worthOf } from "../../character/kill-experience.js";
import { claimants } from "../../combat/claims.js";
import { giveItems, reportLedgerFailure } from "../../items/receiving.js";
import { isCreature, isPlayer } from "../../units/kinds.js";
import { aurasOn } from "../aura.js";
import { auraEnds, casterOf, hasType } from "../aura-hooks.js";

const SOUL_SHARD = 6265;

/** A soul is worth taking only from a victim that would give its taker experience.
 * @param {Player} player @param {Unit} victim */
function yieldsSoul(player, victim) {
  if (!isCreature(victim) || worthOf(player.level, victim) === 0) return false;
  return claimants(victim).includes(player);
}

auraEnds.add(AuraType.ChannelDeathItem, ({ self, aura, effect, amount, detail: reason }) => {
  const caster = casterOf(aura);
  if (reason !== "death" || !isPlayer(caster) || amount <= 0) return;
  const item = content.spell(aura.spell)?.effects.find(({ index }) => index === effect.index)?.item ?? 0;
  if (!content.item(item) || (item === SOUL_SHARD && !yieldsSoul(caster, self))) return;
  // Of several such auras of one caster, the last to go pays.
  if (aurasOn(self).some((other) => other.caster === caster && hasType(other, AuraType.ChannelDeathItem))) return;
  const failure = giveItems(caster, { reason: "spell", give: [{ item, count: amount }] }, "created");
  if (failure) reportLedgerFailure(caster, failure);
});
