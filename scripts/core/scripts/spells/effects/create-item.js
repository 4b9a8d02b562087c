import { content } from "realmsmith/host";
import { CastFailure, SpellEffect } from "realmsmith/protocol";
import { giveItems, reportLedgerFailure } from "../../items/receiving.js";
import { clamp } from "../../lib/numbers.js";
import { isPlayer } from "../../units/kinds.js";
import { castCheck, effects } from "../hooks.js";

castCheck(({ caster, spell }) => {
  const effect = spell.effects.find(({ type }) => type === SpellEffect.CreateItem);
  if (!effect || !isPlayer(caster) || !content.item(effect.item)) return null;
  const { failure } = caster.exchange({ reason: "spell", give: [{ item: effect.item }], dryRun: true });
  if (!failure) return null;
  reportLedgerFailure(caster, failure);
  return CastFailure.DontReport;
});

effects.add(SpellEffect.CreateItem, ({ target, effect, amount }) => {
  const item = content.item(effect.item);
  if (!item || !isPlayer(target)) return;
  const give = [{ item: item.id, count: clamp(amount, 1, item.maxStack) }];
  const failure = giveItems(target, { reason: "spell", give }, "created");
  if (failure) reportLedgerFailure(target, failure);
});
