import { content } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { notify, speak } from "../chat/speech.js";
import { leaveCombat } from "../combat/engagement.js";
import { revive } from "../death/dying.js";
import { removeAuras } from "../spells/aura.js";
import { clearCooldowns } from "../spells/cooldowns.js";
import { factsOf } from "../spells/facts.js";
import { isCreature } from "../units/kinds.js";
import { die, isAlive } from "../units/life.js";
import { despawn } from "../units/removal.js";
import { refreshStats, sheet } from "../units/stats.js";
import { decimal, LARGEST, reference, whole } from "./arguments.js";
import { addCommand } from "./registry.js";
import { addPlayerCommand, addUnitCommand } from "./selected.js";

addUnitCommand("die", "", "Kills your selection.", (target, { player }) => {
  // A slip of the mouse should not kill the game master.
  if (player.getGuid(Field.target) !== target.guid) return "lives: select somebody first";
  die(target, target === player ? null : player);
  return "is dead";
});

addUnitCommand("damage", "AMOUNT", "Hurts your selection.", (target, { player, args }) => {
  const amount = whole(args[0], 1, LARGEST);
  if (amount === null) return;
  target.damage(amount, target === player ? null : player);
  return `has ${target.health} health`;
});

addPlayerCommand("revive", "", "Brings the selected player, or you, back to life.", (target) => {
  if (!isAlive(target)) revive(target, 1);
  return "is alive";
});

addUnitCommand("aura", "SPELL", "Puts a spell's aura on your selection.", (target, { args }) => {
  const spell = content.spell(reference(args[0]));
  if (!spell) return;
  target.addAura(spell.id);
  return `${target.hasAura(spell.id) ? "has" : "cannot have"} ${spell.name}`;
});

addUnitCommand("unaura", "SPELL|all", "Takes auras from your selection.", (target, { args }) => {
  if (args[0] === "all") {
    removeAuras(target, "removed", (aura) => !aura.passive);
    return "has no auras";
  }
  const spell = content.spell(reference(args[0]));
  if (spell) target.removeAura(spell.id);
  return spell ? `is rid of ${spell.name}` : undefined;
});

addUnitCommand("cast", "SPELL", "Casts any spell at your selection, at no cost.", (target, { player, args }) => {
  const spell = content.spell(reference(args[0]));
  if (!spell) return;
  const cast = !factsOf(spell).unsupported && player.cast(spell.id, target, { triggered: true });
  return `${cast ? "is" : "cannot be"} the target of ${spell.name}`;
});

addUnitCommand("cooldown", "", "Makes your selection's spells ready.", (target) => {
  clearCooldowns(target, () => true);
  return "has every spell ready";
});

addPlayerCommand("combatstop", "", "Takes the selected player out of combat.", (target) => {
  leaveCombat(target);
  return "is out of combat";
});

addUnitCommand("modify hp", "N", "Sets your selection's health, up to its most.", (target, { args }) => {
  const health = whole(args[0], 1, LARGEST);
  if (health === null) return;
  if (!isAlive(target)) return "is dead";
  target.health = Math.min(health, target.maxHealth);
  return `has ${target.health} health`;
});

addUnitCommand("modify speed", "0.1-10", "Sets how fast your selection runs, on this map.", (target, { args }) => {
  const rate = decimal(args[0], 0.1, 10);
  if (rate === null) return;
  sheet(target).speedRate = rate;
  refreshStats(target);
  return `runs at ${rate} times the usual speed`;
});

addUnitCommand("modify scale", "0.1-10", "Sets your selection's size.", (target, { args }) => {
  const scale = decimal(args[0], 0.1, 10);
  if (scale === null) return;
  target.scale = scale;
  return `is ${scale} times the usual size`;
});

addCommand("npc add", { access: "gm", args: "ID", help: "Summons a creature, which is not saved." }, (event) => {
  const template = content.creature(reference(event.args[0]));
  if (!template) return event.usage("There is no such creature.");
  event.player.summon(template.id);
  notify(event.player, `${template.name} is here.`);
});

addUnitCommand("npc info", "", "Describes the selected creature.", (target) => {
  if (!isCreature(target)) return "is no creature";
  const { entry, spawnId, level, health, maxHealth, faction, display } = target;
  const state = `level ${level}, ${health} of ${maxHealth} health, faction ${faction}, display ${display}`;
  return `is creature ${entry}, of ${spawnId ? `spawn ${spawnId}` : "no spawn"}: ${state}`;
});

addUnitCommand("npc delete", "", "Removes the selected creature. Its spawn stays.", (target) => {
  if (!isCreature(target)) return "is no creature";
  despawn(target, 0);
  return "is gone";
});

addUnitCommand("npc say", "TEXT", "Has the selected creature speak.", (target, { text }) => {
  if (!isCreature(target)) return "is no creature";
  if (text !== "") speak(target, "say", text);
  return text === "" ? undefined : "has spoken";
});
