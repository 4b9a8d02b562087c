// Trainers of classes, riding, trades and pets.
/** @import { Creature, Player } from "realmsmith/host" */
/** @import { Lesson } from "./lessons.js" */
import { onMessage } from "realmsmith/host";
import { Class, LessonState, NpcFlags, TrainingFailure } from "realmsmith/protocol";
import { templateOf } from "../creatures/template.js";
import { freeProfessionSlots } from "../professions/learning.js";
import { discounted } from "../reputation/discount.js";
import { Rank, rankWithFactionOf } from "../reputation/standing.js";
import { knowsSpell } from "../spells/book.js";
import { offerTalentReset } from "../talents/reset.js";
import { attend, closeGossip, GossipIcon, gossipService } from "./gossip.js";
import { findNpc } from "./interaction.js";
import { lessonsFor, stateOf, teach } from "./lessons.js";

const TrainerType = Object.freeze({ Class: 0, Riding: 1, Trade: 2, Pets: 3 });
const FIRST_TALENT_LEVEL = 10;
const Visual = Object.freeze({ Teaching: 179, Learning: 362 });

/** @param {Player} player @param {Creature} npc */
function isPupil(player, npc) {
  const { type, class: taught, race, requiredSpell } = templateOf(npc).trainer;
  if (type === TrainerType.Class) return !taught || taught === player.class;
  if (type === TrainerType.Pets) return player.class === Class.Hunter;
  if (type === TrainerType.Riding)
    return !race || race === player.race || rankWithFactionOf(player, npc) >= Rank.Exalted;
  return !requiredSpell || knowsSpell(player, requiredSpell);
}

/** @param {Player} player @param {Creature} npc */
function offeredBy(player, npc) {
  return isPupil(player, npc) ? lessonsFor(player, templateOf(npc).trainer.spells) : [];
}

/** @param {Player} player @param {Creature} npc @param {Lesson} lesson */
function describe(player, npc, lesson) {
  const state = stateOf(player, lesson);
  return {
    spell: lesson.spell.clientSpell,
    // With no slot free, the client shows a profession as available and greys its button.
    state: state === LessonState.Disabled ? LessonState.Available : state,
    cost: discounted(player, npc, lesson.cost),
    talentCost: Number(lesson.beginsProfession && freeProfessionSlots(player) > 0),
    professionCost: Number(lesson.beginsProfession),
    requiredLevel: lesson.level,
    requiredSkill: lesson.skill,
    requiredSkillRank: lesson.skillRank,
    requiredSpells: lesson.after.map(({ clientSpell }) => clientSpell),
  };
}

/** @param {Player} player @param {Creature} npc */
function listLessons(player, npc) {
  const lessons = offeredBy(player, npc).map((lesson) => describe(player, npc, lesson));
  const { type } = templateOf(npc).trainer;
  player.send("SMSG_TRAINER_LIST", { npc, type, lessons, greeting: "What would you like to learn?" });
}

/** @param {Player} player @param {Creature} npc @param {number} clientSpell @returns {number | null} A TrainingFailure. */
function buyLesson(player, npc, clientSpell) {
  const lesson = offeredBy(player, npc).find(({ spell }) => spell.clientSpell === clientSpell);
  if (!lesson) return TrainingFailure.Unavailable;
  if (stateOf(player, lesson) !== LessonState.Available) return TrainingFailure.NotEnoughSkill;
  const { failure } = player.exchange({ reason: "trainer", money: -discounted(player, npc, lesson.cost) });
  if (failure) return failure === "noMoney" ? TrainingFailure.NotEnoughMoney : TrainingFailure.Unavailable;
  teach(player, lesson);
  npc.broadcast("SMSG_PLAY_SPELL_VISUAL", { guid: npc, visual: Visual.Teaching });
  player.broadcast("SMSG_PLAY_SPELL_IMPACT", { guid: player, visual: Visual.Learning });
  return null;
}

gossipService("trainer", {
  flag: NpcFlags.Trainer,
  icon: GossipIcon.Trainer,
  text: "Teach me.",
  offered: (player, npc) => templateOf(npc).trainer.spells.length > 0 && isPupil(player, npc),
  serve: listLessons,
});

gossipService("unlearnTalents", {
  flag: NpcFlags.Trainer,
  icon: GossipIcon.Chat,
  text: "I want to unlearn my talents.",
  offered(player, npc) {
    const { type, class: taught } = templateOf(npc).trainer;
    return type === TrainerType.Class && taught === player.class && player.level >= FIRST_TALENT_LEVEL;
  },
  serve(player, npc) {
    closeGossip(player);
    offerTalentReset(player, npc);
  },
});

onMessage("CMSG_TRAINER_LIST", ({ player, message }) => {
  const npc = findNpc(player, message.npc, NpcFlags.Trainer);
  if (!npc || !isPupil(player, npc)) return;
  attend(npc);
  listLessons(player, npc);
});

onMessage("CMSG_TRAINER_BUY_SPELL", ({ player, message: { npc: guid, spell } }) => {
  const npc = findNpc(player, guid, NpcFlags.Trainer);
  const reason = npc ? buyLesson(player, npc, spell) : TrainingFailure.Unavailable;
  if (reason === null) player.send("SMSG_TRAINER_BUY_SUCCEEDED", { npc, spell });
  else player.send("SMSG_TRAINER_BUY_FAILED", { npc: guid, spell, reason });
});
