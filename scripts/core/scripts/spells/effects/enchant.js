// Enchantments for good, and stones, oils, poisons and imbues for a while.
/** @import { Spell, Item as Template } from "realmsmith/content" */
/** @import { Cast, EffectEvent } from "../hooks.js" */
import { content } from "realmsmith/host";
import { CastFailure, EquipmentSlot, ItemClass, SpellEffect } from "realmsmith/protocol";
import { EnchantSlot, enchantmentIn, setEnchantment } from "../../items/enchantments.js";
import { itemDisturbing } from "../../items/requirements.js";
import { OWN } from "../../items/slots.js";
import { MINUTE, SECOND } from "../../lib/time.js";
import { practiseRecipe } from "../../professions/practice.js";
import { isPlayer } from "../../units/kinds.js";
import { Attribute, hasAttribute } from "../attributes.js";
import { castCheck, castPreparing, effects, withEffect } from "../hooks.js";

/** For an effect whose amount gives no time in seconds, as the poisons' do not. */
const USUAL_DURATION = 30 * MINUTE;
/** A totem renews its own before then. */
const LENT_DURATION = 10 * SECOND;

/** Where a spell names the places on the body, they decide: one cloak enchantment has the wrong class in the client.
 * @param {Spell} spell @param {Template} template */
function fits({ equippedItemClass, equippedItemSubclasses, equippedInventoryTypes }, template) {
  if (equippedInventoryTypes && !(equippedInventoryTypes & (1 << template.inventoryType))) return false;
  if (equippedItemClass !== template.class) return equippedItemClass < 0 || equippedInventoryTypes !== 0;
  return !equippedItemSubclasses || (equippedItemSubclasses & (1 << template.subclass)) !== 0;
}

/** @param {Cast} cast @param {number} leastLevel */
function checkItem({ spell, targetItem: item }, leastLevel) {
  const template = item?.exists ? content.item(item.entry) : null;
  if (!item || !template) return CastFailure.ItemNotFound;
  if (!itemDisturbing.run({ item })) return CastFailure.ItemNotReady;
  const wielded = item.bag === OWN && item.slot === EquipmentSlot.MainHand && template.class === ItemClass.Weapon;
  if (hasAttribute(spell, Attribute.HeldItemOnly) && !wielded) return CastFailure.MainHandEmpty;
  if (!fits(spell, template)) return CastFailure.EquippedItemClass;
  return template.level < leastLevel ? CastFailure.LowLevel : null;
}

/** @param {EffectEvent} event @param {number} slot @param {number} [duration] */
function enchant({ self, spell, effect: { misc: enchantment }, cast }, slot, duration) {
  const item = cast.targetItem;
  if (!item?.exists || !content.enchantment(enchantment)) return;
  setEnchantment(item, slot, enchantment, { duration });
  item.owner.send("SMSG_ENCHANTMENTLOG", { owner: item.owner, caster: self, item: item.entry, enchantment });
  if (isPlayer(self) && !cast.itemEntry) practiseRecipe(self, spell);
}

// An imbue needs no aiming.
castPreparing.add(withEffect(SpellEffect.EnchantItemTemporary), ({ cast }) => {
  const { caster, spell } = cast;
  if (isPlayer(caster) && hasAttribute(spell, Attribute.HeldItemOnly))
    cast.targetItem ??= caster.itemAt(OWN, EquipmentSlot.MainHand);
});

castCheck((cast) => checkItem(cast, cast.spell.baseLevel), withEffect(SpellEffect.EnchantItem));
castCheck((cast) => checkItem(cast, 0), withEffect(SpellEffect.EnchantItemTemporary));

effects.add(SpellEffect.EnchantItem, (event) => enchant(event, EnchantSlot.Permanent));

effects.add(SpellEffect.EnchantItemTemporary, (event) => {
  enchant(event, EnchantSlot.Temporary, event.amount > 1 ? event.amount * SECOND : USUAL_DURATION);
});

// It never replaces what the owner has put on.
effects.add(SpellEffect.EnchantHeldItem, ({ target, spell, effect: { misc: id }, amount }) => {
  const item = isPlayer(target) ? target.itemAt(OWN, EquipmentSlot.MainHand) : null;
  if (!item || !content.enchantment(id) || ![0, id].includes(enchantmentIn(item, EnchantSlot.Temporary))) return;
  const duration = amount > 1 ? amount * SECOND : Math.max(spell.duration, 0) || LENT_DURATION;
  setEnchantment(item, EnchantSlot.Temporary, id, { duration });
});
