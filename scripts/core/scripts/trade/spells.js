// Enchanting and unlocking what another player has put in the last slot. The cast waits until both accept.
/** @import { Player } from "realmsmith/host" */
/** @import { Cast } from "../spells/hooks.js" */
/** @import { Offer } from "./offers.js" */
import { content } from "realmsmith/host";
import { CastFailure, SpellEffect } from "realmsmith/protocol";
import { Attribute, hasAttribute } from "../spells/attributes.js";
import { castOffered, findFailure, newCast } from "../spells/cast.js";
import { reportFailure } from "../spells/messages.js";
import { tradedItemAsked } from "../spells/requests.js";
import { dropSpell, openOffer, SPELL_SLOT, showChanges } from "./offers.js";

/** None of these takes anything from the item's owner. @type {number[]} */
const SERVICES = [
  SpellEffect.EnchantItem,
  SpellEffect.EnchantItemTemporary,
  SpellEffect.OpenLock,
  SpellEffect.OpenLockItem,
];

/** @param {Offer | null} offer */
function partnersItem(offer) {
  const item = offer && openOffer(offer.partner)?.items[SPELL_SLOT];
  return item?.exists ? item : null;
}

/** What the cast uses up cannot be on offer too: the partner would get less than it saw.
 * @param {Cast} cast @param {Offer} offer @returns {number | null} A CastFailure. */
function failureAsService({ spell, item }, { items }) {
  const isOwnOnly = hasAttribute(spell, Attribute.OwnItemOnly) || hasAttribute(spell, Attribute.HeldItemOnly);
  if (isOwnOnly || !spell.effects.every(({ type }) => SERVICES.includes(type))) return CastFailure.NotTradeable;
  const used = [item?.entry, ...spell.reagents.map((reagent) => reagent.item)];
  return items.some((offered) => offered?.exists && used.includes(offered.entry)) ? CastFailure.Reagents : null;
}

/** The casts of a player's offer, checked again: one or none. Null if it would now fail, and then it is taken back.
 * @param {Player} player @param {Offer} offer @returns {Cast[] | null} */
export function castsOf(player, offer) {
  if (!offer.spell) return [];
  const { id, item } = offer.spell;
  const [spell, targetItem] = [content.spell(id), partnersItem(offer)];
  if (spell && targetItem && (!item || item.exists)) {
    const cast = { ...newCast(player, spell, { targetItem, item }), begun: true };
    const failure = failureAsService(cast, offer) ?? findFailure(cast);
    if (failure === null) return [cast];
    reportFailure(cast, failure);
  }
  dropSpell(player);
  return null;
}

tradedItemAsked.add((event) => {
  event.item = partnersItem(openOffer(event.player));
});

castOffered.add(({ player, cast }) => {
  const offer = openOffer(player);
  const failure = offer ? failureAsService(cast, offer) : CastFailure.NotTrading;
  // The client waits for the end of its cast either way.
  reportFailure(cast, failure ?? CastFailure.DontReport);
  if (!offer || failure !== null) return;
  offer.spell = { id: cast.spell.id, item: cast.item };
  showChanges(player, offer, true);
});
