// A pet learns from its master's lessons and from grimoires, and a hunter picks up lessons from wild beasts.
/** @import { Spell } from "realmsmith/content" */
/** @import { Creature, Unit } from "realmsmith/host" */
/** @import { PetRecord } from "./records.js" */
/** @import { Cast, EffectEvent } from "../spells/hooks.js" */

import { content } from "realmsmith/host";
import { CastFailure, SpellEffect } from "realmsmith/protocol";
import { chance } from "../lib/random.js";
import { removeAuras } from "../spells/aura.js";
import { learnSpell } from "../spells/book.js";
import { firstRank } from "../spells/facts.js";
import { castCheck, castReleased, effects, withEffect } from "../spells/hooks.js";
import { SpellTarget } from "../spells/targeting.js";
import { isPlayer } from "../units/kinds.js";
import { masterOf } from "../units/masters.js";
import { placeOnBar, sendBar } from "./bar.js";
import { listedSpells, suitsFamily, taughtBy } from "./families.js";
import { trainingCost, trainingPoints } from "./growth.js";
import { enlisted, petOf } from "./minions.js";
import { showRecord } from "./presence.js";
import { recordOf, tamedRecordOf } from "./records.js";
import { applyPassives, isActive, spellsOf } from "./repertoire.js";
import { changeHappiness } from "./temperament.js";

const MOST_ACTIVE_SPELLS = 4;
const PICKING_UP_CHANCE = 10;

/** @param {Creature} pet @param {Spell} spell */
function knownRank(pet, spell) {
  return spellsOf(pet).find((known) => firstRank(known) === firstRank(spell)) ?? null;
}

/** @param {Creature} pet @param {PetRecord} record @param {Spell} spell @returns {number | null} */
function checkTraining(pet, record, spell) {
  const lower = knownRank(pet, spell);
  if (!lower && isActive(spell) && spellsOf(pet).filter(isActive).length >= MOST_ACTIVE_SPELLS) {
    return CastFailure.TooManySkills;
  }
  const cost = trainingCost(spell.id) - (lower ? trainingCost(lower.id) : 0);
  return cost > 0 && cost > trainingPoints(record) ? CastFailure.TrainingPoints : null;
}

/** @param {Cast} cast */
function checkLesson({ caster, spell: lesson }) {
  const spell = taughtBy(lesson);
  const pet = petOf(caster);
  const record = pet && recordOf(pet);
  if (!spell) return CastFailure.NotKnown;
  if (!pet || !record) return CastFailure.NoPet;
  if (!suitsFamily(pet.entry, spell)) return CastFailure.BadTargets;
  if ((knownRank(pet, spell)?.rank ?? -1) >= spell.rank) return CastFailure.SpellLearned;
  if (Math.max(lesson.level, spell.level) > pet.level) return CastFailure.LowLevel;
  return record.tamed ? checkTraining(pet, record, spell) : null;
}

/** @param {EffectEvent} event */
function teach({ self, effect }) {
  const pet = petOf(self);
  const record = pet && recordOf(pet);
  const spell = content.spell(effect.triggerSpell);
  if (!pet || !record || !spell) return;
  const lower = knownRank(pet, spell);
  if (isActive(spell)) placeOnBar(pet, spell, lower);
  record.spells = [...record.spells.filter((id) => id !== lower?.id), spell.id];
  record.autocast = record.autocast.map((id) => (id === lower?.id ? spell.id : id));
  removeAuras(pet, "replaced", (aura) => aura.spell === lower?.id);
  applyPassives(pet);
  changeHappiness(pet, record);
  showRecord(pet, record);
  sendBar(self);
}

/** @param {Spell} spell */
function isForPet(spell) {
  return spell.effects.some(({ type, targetA }) => type === SpellEffect.LearnSpell && targetA === SpellTarget.Pet);
}

castCheck(checkLesson, withEffect(SpellEffect.LearnPetSpell));
castCheck((cast) => (isForPet(cast.spell) ? checkLesson(cast) : null), withEffect(SpellEffect.LearnSpell));
effects.add(SpellEffect.LearnPetSpell, teach);
effects.add(SpellEffect.LearnSpell, (event) => event.effect.targetA === SpellTarget.Pet && teach(event));

/** @param {Unit} pet @param {(taught: Spell) => boolean} isShown */
function pickUpLessons(pet, isShown) {
  const master = masterOf(pet);
  for (const lesson of listedSpells(pet.entry)) {
    const taught = taughtBy(lesson);
    if (taught && isPlayer(master) && isShown(taught)) learnSpell(master, lesson);
  }
}

enlisted.add("pet", ({ minion }) => {
  if (tamedRecordOf(minion)) pickUpLessons(minion, (taught) => !isActive(taught));
});

castReleased.add("creature", ({ cast: { caster, spell } }) => {
  if (tamedRecordOf(caster) && chance(PICKING_UP_CHANCE)) pickUpLessons(caster, ({ id }) => id === spell.id);
});
