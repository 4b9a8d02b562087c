// Counting what a player does towards the quests in the log.
/** @import { Quest, QuestTarget } from "realmsmith/content" */
/** @import { Entity, Player } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { killCredited } from "../combat/claims.js";
import { templateOf } from "../creatures/template.js";
import { talkedThrough } from "../npcs/gossip.js";
import { partyMembers } from "../parties/membership.js";
import { castFinished, castsWhere, dummyMeaning, effects, impactFinished } from "../spells/hooks.js";
import { isCreature, isPlayer } from "../units/kinds.js";
import { isGhost } from "../units/life.js";
import { activeQuests, findEntry, QuestFlags, questLog, showLog } from "./log.js";
import { isBarredByRaid } from "./raids.js";

/** How far from a deed the doer's party shares in it. */
const PARTY_RANGE = 74;
const GAME_OBJECT_BIT = 0x8000_0000;

/** Adds one to each counter of the log that fits and is not full.
 * @param {Player} player @param {Entity | null} source @param {(target: QuestTarget, quest: Quest) => boolean} fits */
function count(player, source, fits) {
  if (questLog(player).entries.length === 0) return;
  const victim = source?.exists && player.sees(source) ? source : null;
  for (const { quest, entry } of activeQuests(player)) {
    quest.targets.forEach((target, index) => {
      const count = (entry.counts[index] ?? 0) + 1;
      if (entry.failed || count > target.count || !fits(target, quest)) return;
      entry.counts[index] = count;
      const named = target.gameObject ? target.gameObject + GAME_OBJECT_BIT : target.creature;
      player.send("SMSG_QUESTUPDATE_ADD_KILL", {
        quest: quest.id,
        entry: named,
        count,
        required: target.count,
        victim,
      });
      showLog(player);
    });
  }
}

/** The player, and those of the party who are near a deed and not ghosts.
 * @param {Player} player @param {Entity} deed */
export function partyAt(player, deed) {
  return partyMembers(player).filter(
    (member) => member === player || (!isGhost(member) && member.distanceTo(deed) <= PARTY_RANGE),
  );
}

/** Counts a creature as killed.
 * @param {Player} player @param {number} creature @param {Entity | null} victim */
export function creditKill(player, creature, victim) {
  count(
    player,
    victim,
    (target, quest) => target.creature === creature && !target.spell && !(victim && isBarredByRaid(player, quest)),
  );
}

/** Counts a deed for a player, and for the party's quests that can be shared.
 * @param {Player} player @param {Entity | null} source @param {(target: QuestTarget) => boolean} fits */
function countShared(player, source, fits) {
  for (const member of source?.exists ? partyAt(player, source) : [player]) {
    count(
      member,
      source,
      (target, { flags }) => fits(target) && (member === player || (flags & QuestFlags.Sharable) !== 0),
    );
  }
}

/** Counts a spell as cast on a creature. Spell 0 counts as a kill.
 * @param {Player} player @param {number} spell @param {number} creature @param {Entity | null} source */
export function creditCast(player, spell, creature, source) {
  countShared(player, source, (target) => target.spell === spell && target.creature === creature);
}

/** Counts a game object as used, or as hit by a spell.
 * @param {Player} player @param {Entity} object */
export function creditUse(player, object, spell = 0) {
  const { entry } = object;
  countShared(player, object, (target) => target.spell === spell && target.gameObject === entry);
}

/** Meets the objective of a quest that needs an event.
 * @param {Player} player @param {Quest} quest */
export function creditEvent(player, quest) {
  const entry = findEntry(player, quest.id);
  if (!entry || entry.eventDone || entry.failed) return;
  entry.eventDone = true;
  player.send("SMSG_QUESTUPDATE_COMPLETE", { quest: quest.id });
  showLog(player);
}

/** @param {Player} player @param {Quest} quest @param {Entity} source Where it happened. */
export function creditGroupEvent(player, quest, source) {
  for (const member of partyAt(player, source)) creditEvent(member, quest);
}

killCredited.add(({ player, victim }) => {
  if (questLog(player).entries.length === 0) return;
  for (const creature of [victim.entry, ...templateOf(victim).killCredit]) creditKill(player, creature, victim);
});

talkedThrough.add(({ self, player }) => {
  if (isCreature(self))
    count(player, self, ({ creature, spell }, quest) => creature === self.entry && !spell && !quest.needsEvent);
});

/** By spell, whether any quest counts its casts, so that other casts cost next to nothing. @type {Map<number, boolean>} */
const counted = new Map();

/** @param {number} spell */
function isCounted(spell) {
  if (!counted.has(spell)) counted.set(spell, content.find("questsCountingSpell", spell).length > 0);
  return counted.get(spell);
}

dummyMeaning(({ id }) => isCounted(id));

const COUNTED_CASTS = castsWhere(({ spell, byPlayer }) => byPlayer && isCounted(spell.id));

impactFinished.add(COUNTED_CASTS, ({ cast: { caster, spell }, impact: { target } }) => {
  if (isPlayer(caster) && isCreature(target) && target.exists) creditCast(caster, spell.id, target.entry, target);
});

castFinished.add(
  COUNTED_CASTS,
  ({
    cast: {
      caster,
      spell: { id },
      object,
    },
  }) => {
    if (!isPlayer(caster)) return;
    if (object?.exists) creditUse(caster, object, id);
    count(caster, null, ({ spell, creature, gameObject }) => spell === id && !creature && !gameObject);
  },
);

effects.add(SpellEffect.QuestComplete, ({ self, target, effect }) => {
  const player = [target, self].find(isPlayer);
  const quest = content.quest(effect.misc);
  if (player && quest) creditEvent(player, quest);
});
