// The spawns that come, go or change with calendar events.
/** @import { Spawn, SpawnChange } from "realmsmith/content" */
/** @import { Creature, World } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { equip, morph, transform } from "../creatures/changes.js";
import { creatureEvents } from "../creatures/events.js";
import { spawnOf } from "../creatures/template.js";
import { removeAuras } from "../spells/aura.js";
import { castSpell } from "../spells/cast.js";
import { isCreature } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { calendarChanged, isEventActive } from "./calendar.js";
import { fillIfAwake, spawning, withdraw } from "./spawning.js";

/** @param {World} world @param {Spawn} spawn */
function isInSeason(world, { event, awayDuring }) {
  return (!event || isEventActive(world, event)) && !(awayDuring && isEventActive(world, awayDuring));
}

/** @param {Creature} creature @param {SpawnChange} change @param {boolean} on */
function applyChange(creature, change, on) {
  if (change.creature) transform(creature, on ? change.creature : (spawnOf(creature)?.creature ?? creature.entry));
  if (change.display) morph(creature, on ? change.display : 0);
  if (change.equipment.length > 0) equip(creature, on ? change.equipment[0] : null);
  removeAuras(creature, "removed", ({ spell }) => spell === (on ? change.endSpell : change.startSpell));
  const spell = content.spell(on ? change.startSpell : change.endSpell);
  if (spell) castSpell(creature, spell, { triggered: true });
}

spawning.add(({ world, spawn, cancel }) => isInSeason(world, spawn) || cancel());

creatureEvents.onSpawn.add(({ self }) => {
  const { spawnId, world } = self;
  for (const { id, changes } of content.find("eventsChangingSpawn", spawnId)) {
    const change = isEventActive(world, id) && changes.find(({ spawn }) => spawn === spawnId);
    if (change) applyChange(self, change, true);
  }
});

calendarChanged.add(({ world, event, active }) => {
  for (const change of event.changes) {
    const creature = world.spawned(change.spawn);
    if (isCreature(creature) && isAlive(creature)) applyChange(creature, change, active);
  }
  for (const spawn of content.find("spawnsOfEvent", event.id)) {
    const entity = world.spawned(spawn.id);
    if (entity && !isInSeason(world, spawn)) withdraw(entity);
    else fillIfAwake(world, spawn);
  }
});
