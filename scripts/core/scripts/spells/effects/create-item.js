/** @import { Item, Player } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { CastFailure, Field, ItemClass, ItemTemplateFlags, SpellEffect } from "realmsmith/protocol";
import { giveItems, reportLedgerFailure } from "../../items/receiving.js";
import { clamp } from "../../lib/numbers.js";
import { practiseRecipe } from "../../professions/practice.js";
import { isPlayer } from "../../units/kinds.js";
import { castCheck, effects, withEffect } from "../hooks.js";

/** Writes "Made by" on what lasts and does not stack.
 * @param {Item} item @param {Player} maker */
function sign(item, maker) {
  const template = content.item(item.entry);
  if (template?.maxStack !== 1 || template.flags & ItemTemplateFlags.NoCreator) return;
  if (template.class !== ItemClass.Consumable && template.class !== ItemClass.Quest)
    item.setGuid(Field.itemCreator, maker);
}

castCheck(({ caster, target, spell, triggered }) => {
  const effect = spell.effects.find(({ type }) => type === SpellEffect.CreateItem);
  const receiver = isPlayer(target) ? target : caster;
  if (triggered || !effect || !isPlayer(receiver) || !content.item(effect.item)) return null;
  // The reagents make room. Their lack is for another check to report.
  const take = receiver === caster ? spell.reagents.map(({ item, count }) => ({ item, count })) : [];
  const failure = giveItems(receiver, { reason: "spell", take, give: [{ item: effect.item }], dryRun: true }, "silent");
  if (!failure || failure === "missingItem") return null;
  reportLedgerFailure(receiver, failure);
  return CastFailure.DontReport;
}, withEffect(SpellEffect.CreateItem));

// It makes as many as fit.
effects.add(SpellEffect.CreateItem, ({ self, target, spell, effect, amount }) => {
  const template = content.item(effect.item);
  if (!template || !isPlayer(target)) return;
  const finish = self === target ? (/** @type {Item} */ item) => sign(item, target) : undefined;
  let failure = null;
  for (let count = clamp(amount, 1, template.maxStack); count > 0; count--) {
    failure = giveItems(target, { reason: "spell", give: [{ item: template.id, count }] }, "created", finish);
    if (failure) continue;
    if (self === target) practiseRecipe(target, spell);
    return;
  }
  if (failure && failure !== "tooMany") reportLedgerFailure(target, failure);
});
