// What the console shows of an entity besides its fields and state.
/** @import { Entity, Hook, Source, Unit } from "realmsmith/host" */
import { content, events } from "realmsmith/host";
import { playerEvents } from "../api/events.js";
import { fight } from "../combat/engagement.js";
import { creatureEvents, scriptKeys } from "../creatures/events.js";
import { SECOND } from "../lib/time.js";
import { gameObjectEvents } from "../objects/events.js";
import { aurasOn } from "../spells/aura.js";
import { auraEvents, casterOf } from "../spells/aura-hooks.js";
import { timeLeftOf } from "../spells/aura-slots.js";
import { factsOf } from "../spells/facts.js";
import { isCreature, isPlayer, isUnit } from "../units/kinds.js";

/** @param {Unit | null} unit */
function nameOf(unit) {
  return unit?.exists && (isPlayer(unit) || isCreature(unit)) ? unit.name : "";
}

/** @param {Unit} unit */
function auraTable(unit) {
  const auras = [...aurasOn(unit)].sort((a, b) => Number(a.passive) - Number(b.passive));
  const rows = auras.map((aura) => {
    const name = content.spell(aura.spell)?.name ?? "";
    const left = timeLeftOf(unit, aura);
    const lasts = left === null ? "" : `${Math.ceil(left / SECOND)} s`;
    const stacked = aura.stacks > 1 ? `${name} ×${aura.stacks}` : name;
    return [stacked, aura.spell, nameOf(casterOf(aura)), aura.passive ? "passive" : lasts];
  });
  return { title: "Auras", columns: ["Name", "Spell", "Caster", "Left"], rows };
}

/** @param {Unit} unit */
function threatTable(unit) {
  const foes = [...fight(unit).foes].sort((a, b) => b.threat - a.threat);
  const rows = foes.map((foe) => [nameOf(foe.unit), Math.round(foe.threat)]);
  return { title: "Threat", columns: ["Foe", "Threat"], rows };
}

/** @param {Record<string, Hook<any>>} hooks @param {readonly (number | string | undefined)[]} keys */
function sourcesIn(hooks, keys) {
  return Object.values(hooks).flatMap((hook) => keys.flatMap((key) => hook.sources(key)));
}

/** @param {Entity} entity @returns {Source[]} */
function ownSources(entity) {
  if (isPlayer(entity)) return sourcesIn(playerEvents, [undefined]);
  if (isCreature(entity)) return sourcesIn(creatureEvents, scriptKeys(entity));
  return entity.kind === "gameObject" ? sourcesIn(gameObjectEvents, scriptKeys(entity)) : [];
}

events.inspected.add(({ self, tables, sources }) => {
  sources.push(...ownSources(self));
  if (!isUnit(self)) return;
  tables.push(auraTable(self), threatTable(self));
  for (const aura of aurasOn(self)) {
    const spell = content.spell(aura.spell);
    if (spell) sources.push(...sourcesIn(auraEvents, factsOf(spell).keys));
  }
});
