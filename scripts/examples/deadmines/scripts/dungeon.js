// What all the fights share: the record of who has fallen, which is saved with each copy of the dungeon.
/** @import { Creature, GameObject, Point, World } from "realmsmith/host" */
import { command, content, creature, defineState } from "realmsmith";

export const DEADMINES = 36;
export const Boss = { RhahkZor: 644, Sneed: 643, Gilnid: 1763, Smite: 646, Greenskin: 647, Cookie: 645, VanCleef: 639 };
/** Nearer than the lever beside a door. */
const DOOR_REACH = 2;

export const progress = defineState("progress", {
  saved: true,
  initial: { fallen: /** @type {number[]} */ ([]), cannonFired: false },
});

/** Scripts a creature of the dungeon in place of its imported AI, and records its death.
 * @template {object} S @param {number} entry @param {Parameters<typeof creature<S>>[1]} declaration */
export function boss(entry, declaration) {
  if (!content.imported) return;
  creature(entry, declaration);
  creature(entry, {
    onRule: ({ cancel }) => cancel(),
    onListedSpell: ({ cancel }) => cancel(),
    onDeath({ self }) {
      if (!hasFallen(self.world, entry)) progress(self.world).fallen.push(entry);
    },
  });
}

/** @param {World} world @param {number} entry */
export function hasFallen(world, entry) {
  return progress(world).fallen.includes(entry);
}

/** Databases number their doors differently, but agree on where they are.
 * @param {World} world @param {Point} place */
export function openDoorAt(world, place) {
  for (const entity of world.entitiesNear(place, DOOR_REACH)) {
    if (entity.kind === "gameObject") /** @type {GameObject} */ (entity).open();
  }
}

/** A timer's handler that casts a spell at the creature's victim.
 * @param {number} spell */
export function atVictim(spell) {
  return (/** @type {{ self: Creature }} */ { self }) => self.victim && self.cast(spell, self.victim);
}

command("deadmines", {
  access: "player",
  help: "Lists the bosses that are left in your copy of the Deadmines.",
  run({ player }) {
    if (player.world.map !== DEADMINES) return player.notify("You are not in the Deadmines.");
    const left = Object.values(Boss).filter((entry) => !hasFallen(player.world, entry));
    const names = left.map((entry) => content.creature(entry)?.name);
    player.notify(names.length > 0 ? `Still standing: ${names.join(", ")}.` : "The Deadmines are clear.");
  },
});
