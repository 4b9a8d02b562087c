// What a pack imports as "realmsmith". The methods of creatures, players and the like are in api/*-methods.js.
export { collection, content, defineState, hook, now, topic } from "realmsmith/host";
export { AuraType, CastFailure, ChatType, Class, Gender, Race, SpellEffect, SpellSchool } from "realmsmith/protocol";
export {
  areaTrigger,
  aura,
  command,
  creature,
  gameObject,
  instance,
  item,
  player,
  quest,
  realm,
  spawn,
  spell,
} from "./api/declarations.js";
export { Emote } from "./chat/emotes.js";
export { pointFrom } from "./lib/geometry.js";
export { chance, pick, roll } from "./lib/random.js";
export { MINUTE, SECOND } from "./lib/time.js";
export { GossipIcon } from "./npcs/gossip.js";
export { isCreature, isPlayer } from "./units/kinds.js";
