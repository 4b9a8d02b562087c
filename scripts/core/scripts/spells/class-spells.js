// Every rank of every spell that a class starts with, trains or takes as a talent. It scans the content: not for play.
/** @import { Spell } from "realmsmith/content" */
import { content } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { row } from "../lib/rows.js";

/** `race` is one that has it. @typedef {{ spell: Spell, classId: number, race: number }} ClassSpell */

const STARTS_PER_RACE = 100;
const CLASS_TRAINER = 0;

/** A trainer lists the spell that teaches another, which is what the pupil comes to know.
 * @param {Spell} spell */
function taughtBy(spell) {
  const lessons = spell.effects.filter(({ type }) => type === SpellEffect.LearnSpell);
  return lessons.length > 0 ? lessons.map(({ triggerSpell }) => triggerSpell) : [spell.id];
}

/** @param {number} classId */
function talentRanks(classId) {
  const talents = content.find("talentTabsOfClass", classId).flatMap((tab) => content.find("talentsInTab", tab.id));
  return talents.flatMap(({ ranks }) => [...ranks]);
}

/** @returns {ClassSpell[]} Each spell once, with the first class that has it. */
export function classSpells() {
  /** @type {Map<number, ClassSpell>} */
  const found = new Map();
  /** @param {readonly number[]} ids @param {number} classId */
  const add = (ids, classId, race = 0) => {
    for (const id of ids) {
      const spell = found.has(id) ? null : content.spell(id);
      if (!spell) continue;
      found.set(id, { spell, classId, race });
      add([...taughtBy(spell), ...spell.teaches], classId, race);
    }
  };
  for (const id of content.ids("start")) {
    add(row("start", id).spells, id % STARTS_PER_RACE, Math.floor(id / STARTS_PER_RACE));
  }
  for (const id of content.ids("class")) add(talentRanks(id), id);
  for (const id of content.ids("creature")) {
    const { trainer } = row("creature", id);
    if (trainer.type !== CLASS_TRAINER || !trainer.class) continue;
    for (const lesson of trainer.spells) add(taughtBy(row("spell", lesson.spell)), trainer.class);
  }
  return [...found.values()];
}
