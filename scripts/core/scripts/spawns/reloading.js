// Brings what is alive in line with reloaded data.
/** @import { Rows } from "realmsmith/content" */
/** @import { Entity, World } from "realmsmith/host" */
import { content, events } from "realmsmith/host";
import { offerServices } from "../creatures/appearance.js";
import { reapplyTemplate } from "../creatures/creation.js";
import { creatureEvents, spawnKey } from "../creatures/events.js";
import { applyObjectTemplate } from "../objects/creation.js";
import { isGameObject } from "../objects/template.js";
import { isEscorted } from "../quests/escorts.js";
import { questFlag } from "../quests/giver-flag.js";
import { isCreature } from "../units/kinds.js";
import { fillIfAwake, withdraw } from "./spawning.js";

/** @param {{ kind: keyof Rows, id: number }[]} changes @param {keyof Rows} kind */
function changedIds(changes, kind) {
  return new Set(changes.filter((change) => change.kind === kind).map(({ id }) => id));
}

/** @param {World} world @param {number} id */
function replaceSpawn(world, id) {
  const entity = world.spawned(id);
  if (entity) withdraw(entity);
  fillIfAwake(world, content.spawn(id));
}

/** @param {Entity} entity */
function refresh(entity) {
  if (isCreature(entity) && content.creature(entity.entry)) reapplyTemplate(entity);
  else if (isGameObject(entity) && content.gameObject(entity.entry)) applyObjectTemplate(entity);
  else withdraw(entity);
}

events.reloaded.add(({ world, changes }) => {
  for (const id of changedIds(changes, "spawn")) replaceSpawn(world, id);
  const creatures = changedIds(changes, "creature");
  const objects = changedIds(changes, "gameObject");
  const talkers = new Set(creatureEvents.onGossip.keys());
  const questsChanged = changedIds(changes, "quest").size > 0;
  for (const entity of world.entities()) {
    const { kind, entry } = entity;
    if (kind === "gameObject" ? objects.has(entry) : creatures.has(entry)) refresh(entity);
    else if (isCreature(entity) && (talkers.has(entry) || talkers.has(spawnKey(entity.spawnId)))) offerServices(entity);
    else if (isCreature(entity) && questsChanged && questFlag(entry) && !isEscorted(entity)) offerServices(entity);
  }
});
