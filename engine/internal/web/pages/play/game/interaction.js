// What it means to use somebody or something: the character walks up, and then talks, loots, opens or attacks.
/** @import { Entity } from "./entity.js" */
import { send } from "../net/connection.js";
import { Field, GameObjectFlags, GameObjectType, NpcFlags, SpellEffect, TargetFlags } from "../net/world_gen.js";
import { attack } from "./combat.js";
import { locks } from "./content.js";
import { distance } from "./geometry.js";
import { complain } from "./notices.js";
import { attitude, isAttackable } from "./relations.js";
import { knownSpells } from "./spellbook.js";
import { face, walkTo } from "./walker.js";
import { select, world } from "./world.js";

const REACH = 3;
const SEARCH_RADIUS = 15;
const { Door, Button, QuestGiver, Chest, Goober, SpellCaster, Ritual, FishingBobber } = GameObjectType;
const USABLE = [Door, Button, QuestGiver, Chest, Goober, SpellCaster, Ritual, FishingBobber];

/** The first that fits opens the conversation. */
const GREETINGS = /** @type {const} */ ([
  [NpcFlags.Gossip, "CMSG_GOSSIP_HELLO"],
  [NpcFlags.QuestGiver, "CMSG_QUESTGIVER_HELLO"],
  [NpcFlags.Vendor, "CMSG_LIST_INVENTORY"],
  [NpcFlags.Trainer, "CMSG_TRAINER_LIST"],
  [NpcFlags.SpiritHealer | NpcFlags.Innkeeper, "CMSG_GOSSIP_HELLO"],
]);

/** A lock takes a spell that opens it in one of its ways. @param {Entity} object */
async function open(object) {
  const { type = Goober, data = [] } = object.gameObject ?? {};
  const id = [QuestGiver, Chest, Goober].includes(type) ? data[0] : type <= Button && data[1];
  const methods = ((id && (await locks.load(id))?.keys) || []).map(({ method }) => method);
  const opener = knownSpells().find(({ effects }) =>
    effects.some((effect) => effect.type === SpellEffect.OpenLock && methods.includes(effect.misc)),
  );
  if (opener)
    send("CMSG_CAST_SPELL", { spell: opener.id, targets: { flags: TargetFlags.GameObject, gameObject: object.guid } });
  else if (type === Chest && methods.length > 0) complain("You do not know how to open that.");
  else send("CMSG_GAMEOBJ_USE", { guid: object.guid });
}

/** What can be done with an entity short of attacking it, or null. @param {Entity} entity */
export function peacefulUse(entity) {
  const { guid } = entity;
  if (entity.isLootable) return () => send("CMSG_LOOT", { source: guid });
  if (entity.isGameObject) {
    const isUsable = USABLE.includes(entity.get(Field.gameObjectType));
    return isUsable && !(entity.get(Field.gameObjectFlags) & GameObjectFlags.NoInteract) ? () => open(entity) : null;
  }
  const greeting = GREETINGS.find(([flags]) => entity.npcFlags & flags)?.[1];
  if (!greeting || entity.isDead || attitude(entity) === "hostile") return null;
  return () => send(greeting, { npc: guid, giver: guid });
}

/** @param {Entity} entity */
export function interact(entity) {
  const use = peacefulUse(entity);
  if (entity.isUnit) select(entity);
  if (use) {
    walkTo(entity, REACH, () => {
      face(entity);
      use();
    });
  } else if (isAttackable(entity)) attack(entity);
}

/** The target if it is of use, or else the nearest thing that is. */
export function interactNearby() {
  const { self, target, entities } = world;
  const near = [...entities.values()].filter((entity) => distance(self, entity) < SEARCH_RADIUS && peacefulUse(entity));
  const [nearest] = near.sort((a, b) => distance(self, a) - distance(self, b));
  const chosen = target && peacefulUse(target) ? target : nearest;
  if (chosen) interact(chosen);
  else complain("There is nobody to talk to and nothing to take here.");
}
