// The ways in which AI rules and scripts make a creature differ from its template. A respawn undoes them all.
/** @import { AIAction, Equipment } from "realmsmith/content" */
/** @import { Creature, Unit } from "realmsmith/host" */
import { content, defineState } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { combatEnded } from "../combat/engagement.js";
import { pick } from "../lib/random.js";
import { isCreature } from "../units/kinds.js";
import { refreshStats } from "../units/stats.js";
import { updateSenses } from "./aggro.js";
import { ownEquipment, showEquipment } from "./appearance.js";
import { reapplyTemplate } from "./creation.js";
import { returned } from "./evading.js";
import { lookAround } from "./rivals.js";
import { templateOf } from "./template.js";

const borrowedFaction = defineState("borrowedFaction", {
  initial: { until: /** @type {AIAction["until"]} */ ("ever"), lostFlags: 0 },
});

/** @param {Creature} creature @param {number} faction A faction template, or 0 for its own.
 * @param {AIAction["until"]} until When its own comes back. @param {number} lostFlags Unit flags that it lacks meanwhile. */
export function setFaction(creature, faction, until = "ever", lostFlags = 0) {
  const state = borrowedFaction(creature);
  creature.setFlag(Field.unitFlags, state.lostFlags, true);
  state.until = faction ? until : "ever";
  state.lostFlags = faction ? creature.get(Field.unitFlags) & lostFlags : 0;
  creature.setFlag(Field.unitFlags, state.lostFlags, false);
  creature.faction = faction || templateOf(creature).faction;
  updateSenses(creature);
  lookAround(creature);
}

/** The display that an action or a step names, by itself or by a creature, or 0.
 * @param {{ creature: number, display: number }} named */
export function displayOf({ creature, display }) {
  return creature ? pick(content.creature(creature)?.displays ?? [0]) : display;
}

/** @param {Unit} unit @param {number} display 0 for its own. */
export function morph(unit, display) {
  unit.display = display || unit.get(Field.nativeDisplay);
}

/** @param {Unit} unit @param {number} display 0 dismounts. */
export function mount(unit, display) {
  unit.set(Field.mountDisplay, display);
}

/** @param {Creature} creature @param {Equipment | null} equipment Null for its own. */
export function equip(creature, equipment) {
  showEquipment(creature, equipment ?? ownEquipment(creature));
  refreshStats(creature);
}

/** Makes a creature one of another kind. It keeps its fight, its share of health and its AI rules.
 * @param {Creature} creature @param {number} entry */
export function transform(creature, entry) {
  if (creature.entry === entry) return;
  creature.set(Field.entry, content.id("creature", entry));
  reapplyTemplate(creature);
}

combatEnded.add("creature", ({ unit }) => {
  if (isCreature(unit) && borrowedFaction(unit).until === "fightEnds") setFaction(unit, 0);
});

returned.add(({ creature }) => {
  if (borrowedFaction(creature).until === "home") setFaction(creature, 0);
});
