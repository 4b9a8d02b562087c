// The auras that worn items, their enchantments and their sets keep up.
/** @import { Player } from "realmsmith/host" */
import { content, defineState } from "realmsmith/host";
import { skillValue } from "../character/skills.js";
import { maskAllows } from "../lib/numbers.js";
import { addAura, removeAuras } from "../spells/aura.js";
import { findAura } from "../spells/aura-readers.js";
import { refreshStats, sheet, statsChanged } from "../units/stats.js";
import { gear, gearChanged } from "./gear.js";

/** By spell, how many items give it; and whether any of them depends on the form, which was `form`. */
const wornSpells = defineState("wornSpells", {
  initial: { counts: /** @type {Record<number, number>} */ ({}), needForm: false, form: 0 },
});

/** @param {Player} player */
function setBonuses(player) {
  return Object.entries(gear(player).sets).flatMap(([id, worn]) => {
    const set = content.itemSet(Number(id));
    if (!set || (set.requiredSkill && skillValue(player, set.requiredSkill) < set.requiredSkillRank)) return [];
    return set.bonuses.filter(({ pieces }) => pieces <= worn).map(({ spell }) => spell);
  });
}

/** Several items with one spell count as stacks of its aura.
 * @param {Player} player */
function keepUpAuras(player) {
  const state = wornSpells(player);
  const before = state.counts;
  const offered = [...gear(player).spells, ...setBonuses(player)].flatMap((id) => content.spell(id) ?? []);
  state.form = sheet(player).modifiers.flat.form ?? 0;
  state.needForm = offered.some(({ forms }) => forms !== 0);
  const spells = offered.filter(({ forms }) => maskAllows(forms, state.form));
  /** @type {Record<number, number>} */
  const counts = {};
  for (const { id } of spells) counts[id] = (counts[id] ?? 0) + 1;
  state.counts = counts;

  removeAuras(player, "removed", (aura) => aura.passive && aura.spell in before && !(aura.spell in counts));
  for (const spell of new Set(spells)) {
    if (!(spell.id in before)) addAura(player, spell, { passive: true });
    const aura = findAura(player, spell.id);
    if (!aura || aura.stacks === counts[spell.id]) continue;
    aura.stacks = counts[spell.id];
    refreshStats(player);
  }
}

gearChanged.add(({ player }) => keepUpAuras(player));

statsChanged.add("player", ({ unit, modifiers }) => {
  const { needForm, form } = wornSpells(unit);
  if (needForm && form !== (modifiers.flat.form ?? 0)) keepUpAuras(/** @type {Player} */ (unit));
});
