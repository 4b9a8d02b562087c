// The arrows or bullets that a character has chosen, and what a shot uses up.
/** @import { Player, Unit } from "realmsmith/host" */
import { content, defineState, onMessage } from "realmsmith/host";
import { CastFailure, EquipmentSlot, Field, InventoryResult, InventoryType, ItemClass } from "realmsmith/protocol";
import { outfitting, restoring } from "../character/lifecycle.js";
import { wear } from "../combat/durability.js";
import { shownRangedWeapon } from "../creatures/appearance.js";
import { isPlayer } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { Hand, refreshStats } from "../units/stats.js";
import { gear } from "./gear.js";
import { refuseItem } from "./receiving.js";
import { refusalToUse } from "./requirements.js";
import { OWN } from "./slots.js";

export const RangedKind = Object.freeze({ Bow: 2, Gun: 3, Thrown: 16, Crossbow: 18 });
const Projectile = Object.freeze({ Arrow: 2, Bullet: 3 });
/** By the subclass of a weapon, that of its ammunition. @type {Record<number, number>} */
const FIRES = {
  [RangedKind.Bow]: Projectile.Arrow,
  [RangedKind.Crossbow]: Projectile.Arrow,
  [RangedKind.Gun]: Projectile.Bullet,
};

/** What a creature's ammunition looks like. @type {Record<number, number>} */
const PLAIN_DISPLAYS = { [Projectile.Arrow]: 5996, [Projectile.Bullet]: 5998 };

const chosen = defineState("ammunition", { saved: true, initial: { item: 0 } });

/** @param {Player} player */
function rangedKind(player) {
  return gear(player).weapons[Hand.Ranged]?.subclass ?? -1;
}

/** @param {Player} player */
export function firesAmmunition(player) {
  return rangedKind(player) in FIRES;
}

/** The chosen ammunition, if the weapon fires it.
 * @param {Player} player */
function loaded(player) {
  const { item } = chosen(player);
  const template = item ? content.item(item) : null;
  return template && template.subclass === FIRES[rangedKind(player)] ? template : null;
}

/** @param {Player} player */
export function ammunitionDps(player) {
  const damage = loaded(player)?.damages[0];
  return damage ? (damage.min + damage.max) / 2 : 0;
}

/** What a shot sends flying: the ammunition, or else the weapon itself.
 * @param {Unit} unit @returns {{ display: number, inventoryType: number } | null} */
export function missileOf(unit) {
  if (isPlayer(unit)) return loaded(unit) ?? content.item(unit.itemAt(OWN, EquipmentSlot.Ranged)?.entry ?? 0);
  const { display, subclass } = shownRangedWeapon(unit);
  if (subclass in FIRES) return { display: PLAIN_DISPLAYS[FIRES[subclass]], inventoryType: InventoryType.Ammo };
  return subclass === RangedKind.Thrown ? { display, inventoryType: InventoryType.Thrown } : null;
}

/** @param {Player} player @returns {number | null} A CastFailure if there is nothing to shoot. */
export function checkAmmunition(player) {
  if (!firesAmmunition(player)) return null;
  const template = loaded(player);
  return template && player.countItem(template.id) > 0 ? null : CastFailure.NoAmmo;
}

/** A thrown weapon is its own ammunition, and a wand needs none.
 * @param {Player} player */
export function spendAmmunition(player) {
  const thrown = rangedKind(player) === RangedKind.Thrown ? player.itemAt(OWN, EquipmentSlot.Ranged) : null;
  if (thrown && content.item(thrown.entry)?.maxStack === 1) return wear(thrown, 1);
  const item = thrown ?? loaded(player)?.id;
  if (item) player.exchange({ reason: "ammunition", take: [{ item, count: 1 }] });
}

/** @param {Player} player @param {number} entry @returns {number | null} An InventoryResult. */
function refusalToLoad(player, entry) {
  if (!isAlive(player)) return InventoryResult.YouAreDead;
  if (entry === 0) return null;
  const template = content.item(entry);
  if (!template || player.countItem(entry) === 0) return InventoryResult.ItemNotFound;
  return template.inventoryType === InventoryType.Ammo
    ? refusalToUse(player, template)
    : InventoryResult.OnlyAmmoCanGoHere;
}

onMessage("CMSG_SET_AMMO", ({ player, message: { item } }) => {
  const refusal = refusalToLoad(player, item);
  if (refusal !== null) return refuseItem(player, refusal, null);
  chosen(player).item = item;
  player.set(Field.ammo, item);
  refreshStats(player);
});

outfitting.add(({ player, start }) => {
  const found = start.outfit.find(({ item }) => content.item(item)?.class === ItemClass.Projectile);
  chosen(player).item = found?.item ?? 0;
});

restoring.add(({ player }) => player.set(Field.ammo, chosen(player).item));
