// Icons are our own glyphs, picked by what a spell does or what an item is.
/** @import { ItemTemplate } from "realmsmith/protocol" */
/** @import { Spell } from "../game/content.js" */
/** @import { Figure } from "../view/figures.js" */
import { h } from "../../shared/dom.js";
import { needsEnemy } from "../game/combat.js";
import { AuraType, InventoryType, ItemClass, SpellEffect } from "../net/world_gen.js";
import { SCHOOL_COLORS } from "../view/colors.js";
import { INK } from "../view/shapes.js";
import { styled } from "./live.js";

const GLYPHS = {
  sword: "M20 4l-1 5-9 8-3-3 8-9zM5 12l7 7M8 16l-4 4",
  slash: "M4 15Q9 6 17 3M6 19Q12 10 20 7M11 21q4-6 10-8",
  sun: "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2",
  flame: "M12 21q-8-1-6-10l3 2q-1-7 5-10q-1 5 3 8q4 9-5 10z",
  leaf: "M5 19Q3 5 20 4q0 16-15 15zM3 21L14 10",
  snow: "M12 2v20M3 7l18 10M3 17L21 7M9 4l3 3 3-3M9 20l3-3 3 3",
  moon: "M14 3a9 9 0 1 0 7 12a8 8 0 0 1-7-12z",
  star: "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z",
  heart: "M12 20Q1 12 4 7q4-5 8 1q4-6 8-1q3 5-8 13z",
  shield: "M12 3l8 3q0 11-8 15Q4 17 4 6z",
  rise: "M5 12l7-7 7 7M5 19l7-7 7 7",
  drop: "M12 3q7 9 6 13a6 5 0 0 1-12 0Q5 12 12 3z",
  whirl: "M12 12q3-1 3 2q-1 4-6 2q-4-4 0-9q6-4 10 2q4 9-5 12",
  flask: "M9 3h6M10 3v6l-5 9q0 3 3 3h8q3 0 3-3l-5-9V3M7 15h10",
  bag: "M9 7L7 3h10l-2 4q7 6 5 11q-1 3-8 3t-8-3Q2 13 9 7zM9 7h6",
  shirt: "M8 4q4 4 8 0l6 5-3 3-2-1v9H7v-9l-2 1-3-3z",
  trousers: "M7 3h10l2 18h-5l-2-11-2 11H5z",
  boot: "M7 3h7v10l7 4v3H6z",
  helm: "M4 19v-7a8 8 0 0 1 16 0v7h-5v-7H9v7z",
  ring: "M6 15a6 6 0 1 0 12 0a6 6 0 1 0-12 0M12 9L9 5l3-2 3 2z",
  staff: "M4 21L15 9M14 6a3 3 0 1 0 7 0a3 3 0 1 0-7 0",
  mace: "M4 21l9-9M10 8l5-5 6 6-5 5z",
  bow: "M5 3q18 0 16 16zM4 20L17 7",
  scroll: "M7 4h12v13q0 3-3 3H5q2-1 2-3zM10 9h6M10 13h6",
  gem: "M7 4h10l4 6-9 11-9-11zM3 10h18",
  coin: "M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0M12 8v8",
  person: "M8 7a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21q1-7 8-7t8 7z",
  book: "M12 6Q8 3 3 5v14q5-2 9 1q4-3 9-1V5q-5-2-9 1v14",
  question: "M8 8q0-4 4-4t4 4q0 2-4 5v2M12 19v1",
  door: "M13 4H5v16h8M10 12h11M17 8l4 4-4 4",
};
/** @typedef {keyof typeof GLYPHS} Glyph */

/** @type {Glyph[]} */
const SCHOOL_GLYPHS = ["slash", "sun", "flame", "leaf", "snow", "moon", "star"];
const QUALITY_COLORS = ["#9aa0a0", "#d8d2c2", "#6fdc5c", "#5aa6ff", "#c07bff", "#ff9a3c", "#e9cf8a"];

/** @type {Record<number, Glyph>} */
const WORN_GLYPHS = {
  [InventoryType.Head]: "helm",
  [InventoryType.Legs]: "trousers",
  [InventoryType.Feet]: "boot",
  [InventoryType.Neck]: "ring",
  [InventoryType.Finger]: "ring",
  [InventoryType.Trinket]: "gem",
  [InventoryType.Shield]: "shield",
};
/** By the client's subclass. @type {Record<number, Glyph>} */
const WEAPON_GLYPHS = { 2: "bow", 3: "bow", 4: "mace", 5: "mace", 6: "staff", 10: "staff", 18: "bow", 19: "staff" };
/** @type {Record<number, Glyph>} */
const CLASS_GLYPHS = {
  [ItemClass.Consumable]: "flask",
  [ItemClass.Container]: "bag",
  [ItemClass.Quiver]: "bag",
  [ItemClass.Recipe]: "scroll",
  [ItemClass.Quest]: "scroll",
  [ItemClass.TradeGoods]: "leaf",
};

/** @param {string} tag @param {Record<string, string>} attributes @param {Element[]} children */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {Glyph} name */
export const glyph = (name) => svg("svg", { viewBox: "0 0 24 24", class: "glyph" }, svg("path", { d: GLYPHS[name] }));

/** @param {Glyph} name @param {string} tint */
export const icon = (name, tint) => styled(h("span", "icon", glyph(name)), { tint });

/** @param {Spell} spell @returns {Glyph} */
function spellGlyph(spell) {
  const { type, aura } = spell.effects[0] ?? {};
  if (type === SpellEffect.Attack) return "sword";
  if (type === SpellEffect.Heal || aura === AuraType.PeriodicHeal) return "heart";
  if (type === SpellEffect.CreateItem) return "flask";
  if (aura === AuraType.ModResistance || aura === AuraType.SchoolAbsorb) return "shield";
  if (aura === AuraType.PeriodicDamage) return "drop";
  if (aura === AuraType.ModStun || aura === AuraType.ModFear || aura === AuraType.ModConfuse) return "whirl";
  return aura && !needsEnemy(spell) ? "rise" : SCHOOL_GLYPHS[spell.school];
}

/** @param {Spell | null} spell */
export const spellIcon = (spell) =>
  spell ? icon(spellGlyph(spell), SCHOOL_COLORS[spell.school]) : icon("question", QUALITY_COLORS[0]);

/** @param {ItemTemplate | null} item */
export const qualityColor = (item) => QUALITY_COLORS[item?.quality ?? 0];

/** @param {ItemTemplate | null} item */
export function itemIcon(item) {
  if (item?.class === ItemClass.Weapon) return icon(WEAPON_GLYPHS[item.subclass] ?? "sword", qualityColor(item));
  if (item?.class === ItemClass.Armor) return icon(WORN_GLYPHS[item.inventoryType] ?? "shirt", qualityColor(item));
  return icon(item ? (CLASS_GLYPHS[item.class] ?? "gem") : "question", qualityColor(item));
}

/** @param {Figure | null} figure @param {boolean} closeUp Whether to show a person's head and shoulders alone. */
export function portrait(figure, closeUp = false) {
  const paths = (figure?.shape ?? []).map(([fill, d, outlined = true]) =>
    svg("path", { d, fill, stroke: outlined ? INK : "none" }),
  );
  const near = figure && figure.height > 40 ? "-19 -53 38 38" : "-28 -43 58 58";
  return svg("svg", { viewBox: closeUp ? near : "-30 -57 60 60", class: "portrait" }, ...paths);
}
