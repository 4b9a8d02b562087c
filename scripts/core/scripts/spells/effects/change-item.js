// An item turns into another, in its place and with its enchantments and its wear.
import { content } from "realmsmith/host";
import { Field, SpellEffect } from "realmsmith/protocol";
import { copyEnchantments } from "../../items/enchantments.js";
import { giveItems, reportLedgerFailure } from "../../items/receiving.js";
import { effects } from "../hooks.js";

effects.add(SpellEffect.SummonChangeItem, ({ effect, cast: { item } }) => {
  if (!item?.exists || !content.item(effect.item)) return;
  const { owner, bag, slot } = item;
  const enchant = copyEnchantments(item);
  const soundness = item.get(Field.itemDurability) / (item.get(Field.itemMaxDurability) || 1);
  const wears = item.get(Field.itemMaxDurability) > 0;
  const exchange = { reason: "spell", take: [{ item }], give: [{ item: effect.item, bag, slot }] };
  const failure = giveItems(owner, exchange, "silent", (changed) => {
    enchant(changed);
    if (wears) changed.set(Field.itemDurability, Math.round(soundness * changed.get(Field.itemMaxDurability)));
  });
  if (failure) reportLedgerFailure(owner, failure);
});
