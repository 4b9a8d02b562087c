// What a spell or an item does. The content has no descriptions of spells, so these are made from their effects.
/** @import { Child } from "../../shared/dom.js" */
/** @import { Effect } from "../game/content.js" */
import { h } from "../../shared/dom.js";
import { spells } from "../game/content.js";
import { items } from "../game/queries.js";
import { costOf, isPassive, usageOf } from "../game/spellbook.js";
import { shortTime, spellOut } from "../game/words.js";
import { AuraType, InventoryType, ItemStatType, Power, SpellEffect, SpellSchool } from "../net/world_gen.js";
import { qualityColor } from "./icons.js";
import { byId, live, styled } from "./live.js";
import { fact, money } from "./parts.js";

const GAP = 14;

/** @type {{ over: Element, describe: () => Child[] } | null} */
let current = null;

/** A handler for pointermove. @param {() => Child[]} describe @returns {(event: PointerEvent) => void} */
export function tip(describe) {
  return ({ currentTarget, clientX, clientY }) => {
    current = { over: /** @type {Element} */ (currentTarget), describe };
    // It opens towards the middle of the screen, so that it always fits.
    const [isLeft, isHigh] = [clientX < innerWidth / 2, clientY < innerHeight / 2];
    Object.assign(byId("tooltip").style, {
      left: `${clientX + (isLeft ? GAP : -GAP)}px`,
      top: `${clientY + (isHigh ? GAP : -GAP)}px`,
      translate: `${isLeft ? 0 : -100}% ${isHigh ? 0 : -100}%`,
    });
  };
}

addEventListener("pointerdown", () => {
  current = null;
});

live("tooltip", () => (current?.over.matches(":hover") ? current.describe() : null));

/** @param {Effect} effect @param {number} school */
function describeEffect({ type, aura, amount: { min, max }, period, triggerSpell }, school) {
  const amount = max > min ? `${min} to ${max}` : `${min}`;
  const damage = `${amount} ${spellOut(SpellSchool, school).toLowerCase()} damage`;
  if (type === SpellEffect.SchoolDamage) return `Deals ${damage}.`;
  if (type === SpellEffect.Heal) return `Heals ${amount}.`;
  if (type === SpellEffect.Attack) return "Walks up to the target and keeps swinging.";
  if (type === SpellEffect.LearnSpell) return `Teaches ${spells.get(triggerSpell)?.name ?? "a spell"}.`;
  if (aura === AuraType.PeriodicDamage) return `Deals ${damage} every ${shortTime(period)}.`;
  if (aura === AuraType.PeriodicHeal) return `Heals ${amount} every ${shortTime(period)}.`;
  const name = aura
    ? spellOut(AuraType, aura).replace(/^Mod (.)/, (_, first) => first.toUpperCase())
    : spellOut(SpellEffect, type);
  if (name === "Dummy" || name === "Script effect") return "";
  return Math.abs(max) > 1 ? `${name}: ${amount}.` : `${name}.`;
}

/** @param {number} id */
function effectsOf(id) {
  const spell = spells.get(id);
  const lasts = spell && spell.duration > 0 ? `Lasts ${shortTime(spell.duration)}.` : "";
  return h(
    "p",
    "effect",
    [...(spell?.effects.map((effect) => describeEffect(effect, spell.school)) ?? []), lasts].join(" "),
  );
}

/** Rage counts in tenths. @param {number} powerType @param {number} amount */
export const shownPower = (powerType, amount) => (powerType === Power.Rage ? Math.floor(amount / 10) : amount);

/** @param {number} id @returns {Child[]} */
export function describeSpell(id) {
  const spell = spells.get(id);
  if (!spell) return [];
  const { name, rank, powerType, castTime, maxRange, meleeRange } = spell;
  const cost =
    costOf(spell) > 0 && `${shownPower(powerType, costOf(spell))} ${spellOut(Power, powerType & 0xff).toLowerCase()}`;
  const range = meleeRange ? "Melee" : maxRange > 0 && `${maxRange} yards`;
  const cooldown = Math.max(spell.cooldown, spell.categoryCooldown);
  const speed = isPassive(spell) ? "Passive" : castTime > 0 ? `${castTime / 1000}s to cast` : "Instant";
  return [
    fact(h("strong", {}, name), rank > 0 && `Rank ${rank}`),
    fact(cost, range),
    fact(speed, cooldown > 0 && `${shortTime(cooldown)} cooldown`),
    effectsOf(id),
  ];
}

/** @param {number} entry @returns {Child[]} */
export function describeItem(entry) {
  const item = items.get(entry);
  if (!item) return [];
  const [damage] = item.damages;
  const usage = usageOf(entry);
  const stats = item.stats.filter(({ value }) => value !== 0);
  return [
    styled(h("strong", "tinted", item.name), { tint: qualityColor(item) }),
    item.inventoryType > 0 &&
      fact(spellOut(InventoryType, item.inventoryType), item.containerSlots > 0 && `${item.containerSlots} slots`),
    damage.max > 0 &&
      fact(`${Math.round(damage.min)} to ${Math.round(damage.max)} damage`, `every ${item.delay / 1000}s`),
    item.resistances[0] > 0 && fact(`${item.resistances[0]} armour`, null),
    ...stats.map(({ type, value }) =>
      h("div", "good", `${value > 0 ? "+" : ""}${value} ${spellOut(ItemStatType, type)}`),
    ),
    item.requiredLevel > 1 && fact(`Needs level ${item.requiredLevel}`, null),
    usage && effectsOf(usage.spell),
    item.description !== "" && h("p", "muted", item.description),
    item.sellPrice > 0 && fact(h("span", "muted", "Sells for"), money(item.sellPrice)),
  ];
}
