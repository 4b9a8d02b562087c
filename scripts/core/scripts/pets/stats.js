// The stats of a minion whose level is not its template's.
/** @import { Creature as Template } from "realmsmith/content" */
/** @import { PetLevel } from "realmsmith/content" */
/** @import { Creature, Unit } from "realmsmith/host" */
/** @import { Modifiers } from "../units/modifiers.js" */

import { content, defineState } from "realmsmith/host";
import { Field, Power, SpellSchool } from "realmsmith/protocol";
import { ownStats } from "../creatures/sheet.js";
import { templateOf } from "../creatures/template.js";
import { clamp } from "../lib/numbers.js";
import { SECOND } from "../lib/time.js";
import { ATTRIBUTES, addFlat, modified } from "../units/modifiers.js";
import { powerType } from "../units/power.js";
import { gatherModifiers, sheet } from "../units/stats.js";
import { familyOf } from "./families.js";
import { duty, minionDressing } from "./minions.js";
import { recordOf, tamedRecordOf } from "./records.js";

/** The pet row that has the levels of all tamed beasts. */
const TAMED_BEASTS = 1;
const LEVELS_PER_CLASS = 100;
/** What a tamed beast deals in a second for each of its levels, whatever it was in the wild. */
const BEAST_DAMAGE = { min: 0.604, max: 0.761 };
const HEALTH_PER_STAMINA = 10;
const MANA_PER_INTELLECT = 15;
const ATTACK_POWER = { perStrength: 2, base: -20 };
const ARMOR_PER_AGILITY = { tamed: 2, summoned: 1 };
const RUN_SPEED = 8;
const NO_RESISTANCES = { holy: 0, fire: 0, nature: 0, frost: 0, shadow: 0, arcane: 0 };

const attributes = defineState("petAttributes", {
  initial: { base: /** @type {Record<string, number> | null} */ (null), armorPerAgility: 0 },
});

/** @param {number} value */
export function exactly(value) {
  return { min: value, max: value };
}

/** A template's figures, grown or shrunk as creatures of its class do from level to level.
 * @param {Template} template @param {number} level @returns {Partial<Template>} */
function scaled(template, level) {
  const [from, to] = [template.level.max, level].map((it) =>
    content.creatureLevel(template.class * LEVELS_PER_CLASS + it),
  );
  const share = (/** @type {"health" | "mana" | "damage" | "armor"} */ stat) =>
    from?.[stat] && to?.[stat] ? to[stat] / from[stat] : level / template.level.max;
  return {
    health: exactly(template.health.max * share("health")),
    mana: exactly(template.mana.max * share("mana")),
    damage: { min: template.damage.min * share("damage"), max: template.damage.max * share("damage") },
    armor: template.armor * share("armor"),
  };
}

/** @param {Template} template @param {number} level @returns {Partial<Template>} */
function asTamed({ attackTime }, level) {
  const swing = (level * attackTime) / SECOND;
  return {
    mana: exactly(0),
    damage: { min: BEAST_DAMAGE.min * swing, max: BEAST_DAMAGE.max * swing },
    damageSchool: SpellSchool.Physical,
    resistances: NO_RESISTANCES,
  };
}

/** @param {PetLevel} figures @returns {Partial<Template>} */
function fromTable({ health, mana, armor, strength }) {
  return {
    health: exactly(health),
    mana: exactly(mana),
    armor,
    attackPower: strength * ATTACK_POWER.perStrength + ATTACK_POWER.base,
  };
}

/** @param {Creature} pet */
function growToLevel(pet) {
  const family = familyOf(pet.entry);
  if (!family || family.scale.min <= 0) return;
  const { scale, scaleLevels: levels } = family;
  const grown = clamp((pet.level - levels.min) / Math.max(1, levels.max - levels.min), 0, 1);
  sheet(pet).baseScale = scale.min + (scale.max - scale.min) * grown;
}

/** Works out what a minion has at its level, before auras.
 * @param {Creature} minion */
export function fitToLevel(minion) {
  const template = templateOf(minion);
  const tamed = tamedRecordOf(minion) !== null;
  const { level } = minion;
  const figures = content.pet(tamed ? TAMED_BEASTS : minion.entry)?.levels.findLast((it) => it.level <= level);
  ownStats(minion).stats = {
    ...scaled(template, level),
    ...(figures && fromTable(figures)),
    ...(tamed && asTamed(template, level)),
    ...(recordOf(minion) && { runSpeed: RUN_SPEED }),
  };
  attributes(minion).base = figures ? Object.fromEntries(ATTRIBUTES.map((name) => [name, figures[name]])) : null;
  attributes(minion).armorPerAgility = tamed ? ARMOR_PER_AGILITY.tamed : ARMOR_PER_AGILITY.summoned;
  if (tamed) growToLevel(minion);
}

/** The table's figures have the base attributes in them, so only what auras add to those counts. Agility is apart.
 * @param {Unit} pet @param {Modifiers} modifiers @param {Record<string, number>} base */
function addFromAttributes(pet, modifiers, base) {
  const [strength, agility, stamina, intellect] = ATTRIBUTES.map((name, index) => {
    const value = Math.max(0, Math.floor(modified(modifiers, name, base[name])));
    pet.set(Field.stats, value, index);
    return value;
  });
  addFlat(modifiers, "attackPower", (strength - base.strength) * ATTACK_POWER.perStrength);
  addFlat(modifiers, "physicalResistance", agility * attributes(pet).armorPerAgility);
  addFlat(modifiers, "health", (stamina - base.stamina) * HEALTH_PER_STAMINA);
  if (powerType(pet) === Power.Mana) addFlat(modifiers, "mana", (intellect - base.intellect) * MANA_PER_INTELLECT);
}

gatherModifiers.add("creature", (event) => {
  const { base } = attributes(event.unit);
  if (!base) return;
  event.next();
  addFromAttributes(event.unit, event.modifiers, base);
});

for (const role of ["pet", "guardian"]) {
  minionDressing.add(role, ({ minion }) => {
    if (duty(minion).level > 0) fitToLevel(minion);
  });
}
