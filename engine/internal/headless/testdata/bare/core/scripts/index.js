import { events, hook, onMessage } from "realmsmith/host";

export * from "realmsmith/host";

/** Keyed by the text of a chat line. */
export const said = hook("said");

export function summon(world, entry, place, spawnId) {
  const creature = world.createCreature(entry, place, spawnId);
  creature.display = 1;
  creature.appear();
  return creature;
}

onMessage("CMSG_MESSAGECHAT", ({ player, message }) => said.run({ player }, message.text));

events.characterCreating.add(({ player }) => {
  player.level = 1;
});
events.spawnWoke.add(({ world, spawn }) => summon(world, spawn.creature, spawn.position, spawn.id));
events.spawnSlept.add(({ world, spawn }) => world.spawned(spawn.id).remove());
