// A giver with an escort path walks it for whoever takes its event quest. The walk itself is an ordinary patrol.
/** @import { Quest } from "realmsmith/content" */
/** @import { Creature, Entity, Player } from "realmsmith/host" */
import { behavior, content, defineState } from "realmsmith/host";
import { Field, UnitFlags } from "realmsmith/protocol";
import { offerServices } from "../creatures/appearance.js";
import { mind } from "../creatures/mind.js";
import { setMovement, waypointReached } from "../creatures/routine.js";
import { templateOf } from "../creatures/template.js";
import { SECOND } from "../lib/time.js";
import { partyMembers } from "../parties/membership.js";
import { keepAwake } from "../spawns/spawning.js";
import { isCreature } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { departing, despawn } from "../units/removal.js";
import { creditEvent } from "./credit.js";
import { failEvent } from "./failure.js";
import { findEntry, questEvents } from "./log.js";
import { questGiven } from "./taking.js";

/** With nobody on the quest this near, the escort gives up. */
const LEFT_BEHIND = 100;
const LOOKS_BACK_EVERY = 2 * SECOND;
/** At the end of its path, so that its last words are heard and the quest can be handed in to it. */
const LINGERS = 30 * SECOND;

const journey = defineState("escort", {
  initial: { quest: 0, leader: /** @type {Player | null} */ (null), walking: false },
});

/** Whether a creature has set out with somebody. It gives no quests until it has respawned.
 * @param {Entity} entity */
export function isEscorted(entity) {
  return journey(entity).quest !== 0;
}

/** Whether taking a quest from a kind of creature starts an escort: it needs an event that nothing else brings about.
 * @param {Quest} quest @param {number} giver */
export function isEscortQuest(quest, giver) {
  if (!quest.needsEvent || !content.creature(giver)?.escortPath.length) return false;
  return (
    content.find("areaTriggersOfQuest", quest.id).length + content.find("scriptsCompletingQuest", quest.id).length === 0
  );
}

/** Those of the leader's party who are on the quest, alive and near.
 * @param {Creature} escort */
function guardsOf(escort) {
  const { leader, quest } = journey(escort);
  return (leader?.exists ? partyMembers(leader) : []).filter(
    (player) =>
      findEntry(player, quest)?.failed === false && isAlive(player) && player.distanceTo(escort) <= LEFT_BEHIND,
  );
}

/** Whoever has no credit for the walk by now fails the quest.
 * @param {Entity} escort */
function endWalk(escort) {
  const { leader, quest: id, walking } = journey(escort);
  if (!walking || !isCreature(escort)) return;
  journey(escort).walking = false;
  escort.stopTimer("lookForGuards");
  setMovement(escort, "idle");
  const quest = content.quest(id);
  if (quest && leader?.exists) failEvent(leader, quest);
}

questGiven.add(({ player, quest, giver }) => {
  if (!isCreature(giver) || !isEscortQuest(quest, giver.entry)) return;
  Object.assign(journey(giver), { quest: quest.id, leader: player, walking: true });
  giver.set(Field.npcFlags, 0);
  giver.setFlag(Field.unitFlags, UnitFlags.ImmuneToNpcs, false);
  giver.every("lookForGuards", LOOKS_BACK_EVERY);
  keepAwake(giver, true);
  mind(giver).nextWaypoint = 0;
  setMovement(giver, "escort");
});

waypointReached.add(({ creature: escort, waypoint }) => {
  const quest = journey(escort).walking ? content.quest(journey(escort).quest) : null;
  if (!quest) return;
  const guards = guardsOf(escort);
  const point = mind(escort).nextWaypoint;
  if (guards.length > 0) questEvents.onWaypoint.run({ player: guards[0], quest, escort, point }, quest.id);
  if (point < templateOf(escort).escortPath.length) return;
  for (const player of guards) creditEvent(player, quest);
  endWalk(escort);
  offerServices(escort);
  despawn(escort, Math.max(waypoint.wait, LINGERS));
});

died.add("creature", ({ unit }) => endWalk(unit));
departing.add("creature", ({ entity }) => endWalk(entity));

behavior("creature", null, {
  timers: {
    lookForGuards({ self }) {
      if (guardsOf(self).length === 0) despawn(self, 0);
    },
  },
});
