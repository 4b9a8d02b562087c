/** @import { Hook, Item, Player, Unit } from "realmsmith/host" */
/** @import { SpellTargets } from "realmsmith/protocol" */
/** @import { Cast } from "../spells/hooks.js" */
import { content, hook, onMessage } from "realmsmith/host";
import { Bonding, CastFailure, Field, InventoryResult, ItemSpellTrigger } from "realmsmith/protocol";
import { changesBody, formOf } from "../spells/auras/shapeshift.js";
import { castSpell } from "../spells/cast.js";
import { castCheck, castReleased } from "../spells/hooks.js";
import { readTargets, refuseCast } from "../spells/requests.js";
import { isCreature } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { bindIf } from "./binding.js";
import { gearChanged } from "./gear.js";
import { refuseItem } from "./receiving.js";
import { itemDisturbing, refusalToUse } from "./requirements.js";
import { carriedAt, isCarried, isEquipped, slotsFor } from "./slots.js";

/** What scripts of single items hear, keyed by the entry. */
export const itemEvents = {
  /** A player uses it. Cancelling keeps its spell from being cast.
   * @type {Hook<{ player: Player, item: Item, target: Unit | null }>} */
  onUse: hook("item.onUse"),
  /** A player has put it on.
   * @type {Hook<{ player: Player, item: Item }>} */
  onEquip: hook("item.onEquip"),
};

/** The charges of the spell that an item casts. Negative numbers count up, and the last one uses the item up.
 * @param {Cast} cast @param {Item} item */
function chargesOf({ spell }, item) {
  const spells = content.item(item.entry)?.spells ?? [];
  const index = spells.findIndex((use) => use.spell === spell.id);
  const full = spells[index]?.charges ?? 0;
  return { index, full, left: full && item.get(Field.itemCharges, index) | 0 };
}

/** @param {Item} item */
function takeOne(item, dryRun = false) {
  return item.owner.exchange({ reason: "use", take: [{ item, count: 1 }], dryRun }).failure === null;
}

/** Some items work only on certain creatures, alive or dead.
 * @param {Item} item @param {Unit | null} target */
function isWellAimed(item, target) {
  const wanted = content.item(item.entry)?.targets ?? [];
  if (wanted.length === 0) return true;
  return (
    isCreature(target) && wanted.some(({ creature, dead }) => creature === target.entry && dead !== isAlive(target))
  );
}

/** @param {Item} item @param {Unit | null} target @returns {number | null} A CastFailure. */
function failureToUse(item, target) {
  if (!isWellAimed(item, target)) return CastFailure.BadTargets;
  return changesBody(formOf(item.owner)) && !isEquipped(item) ? CastFailure.NoItemsWhileShapeshifted : null;
}

castCheck((cast) => {
  const { item } = cast;
  if (!item) return null;
  if (!item.exists || !isCarried(item)) return CastFailure.ItemGone;
  if (!itemDisturbing.run({ item })) return CastFailure.ItemNotReady;
  const { full, left } = chargesOf(cast, item);
  if (full > 0 && left === 0) return CastFailure.NoChargesRemain;
  return full < 0 && !takeOne(item, true) ? CastFailure.ItemNotReady : null;
}, "player");

castReleased.add("player", ({ cast }) => {
  const { item } = cast;
  if (!item?.exists) return;
  bindIf(item, Bonding.OnUse);
  const { index, full, left } = chargesOf(cast, item);
  if (full === 0) return;
  if (full > 0 || left < -1) return item.set(Field.itemCharges, left - Math.sign(full), index);
  // The next of the stack is unused.
  item.set(Field.itemCharges, full, index);
  takeOne(item);
});

/** @param {Player} player @param {Item} item @param {number} spellIndex @param {SpellTargets} targets
 * @returns {number | null} An InventoryResult, unless a cast began. */
function use(player, item, spellIndex, targets) {
  const template = content.item(item.entry);
  if (!template || (slotsFor(template).length > 0 && !isEquipped(item))) return InventoryResult.ItemNotFound;
  const refusal = refusalToUse(player, template);
  const aimed = readTargets(player, targets);
  if (refusal !== null || !aimed) return refusal ?? InventoryResult.None;
  const listed = template.spells[spellIndex];
  const spell = listed?.trigger === ItemSpellTrigger.OnUse ? content.spell(listed.spell) : null;
  const failure = spell && failureToUse(item, aimed.target);
  if (spell && failure !== null) {
    refuseCast(player, spell.clientSpell, failure);
    return InventoryResult.None;
  }
  let began = false;
  itemEvents.onUse.run({ player, item, target: aimed.target }, item.entry, () => {
    began = spell !== null && castSpell(player, spell, { ...aimed, item }) === null;
  });
  return began ? null : InventoryResult.None;
}

onMessage("CMSG_USE_ITEM", ({ player, message: { bag, slot, spellIndex, targets } }) => {
  const item = carriedAt(player, bag, slot);
  const refusal = item ? use(player, item, spellIndex, targets) : InventoryResult.ItemNotFound;
  if (refusal !== null) refuseItem(player, refusal, item?.exists ? item : null);
});

gearChanged.add(({ player, added }) => {
  for (const item of added) itemEvents.onEquip.run({ player, item }, item.entry);
});
