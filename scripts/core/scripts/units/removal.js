/** @import { Delay, Entity, Hook } from "realmsmith/host" */
import { behavior, events, hook } from "realmsmith/host";

/** An entity is about to leave its world: a despawn, a logout or a change of map. Keyed by its kind.
 * @type {Hook<{ entity: Entity }>} */
export const departing = hook("entity.departing");

/** Takes an entity out of the world at once. Code that may run inside another event uses despawn.
 * @param {Entity} entity */
export function removeEntity(entity) {
  departing.run({ entity }, entity.kind);
  entity.remove();
}

/** Takes an entity out of the world after a delay, and never before the current event is over.
 * @param {Entity} entity @param {Delay} delay */
export function despawn(entity, delay) {
  entity.after("despawn", delay);
}

behavior("entity", null, { timers: { despawn: ({ self }) => removeEntity(self) } });

events.playerLeaving.add(({ player }) => departing.run({ entity: player }, player.kind));
