import { row } from "../lib/rows.js";
import { GameObjectType, objectUsed } from "../objects/use.js";
import { despawn } from "../units/removal.js";
import { fillLoot, hasLootFor, loot, lootReleased, openLoot } from "./looting.js";

/** Where in a chest's data its lock is. A chest that has one is opened by a spell, not by using it. */
const LOCK = 0;

objectUsed.add(GameObjectType.Chest, ({ self, player }) => {
  const template = row("gameObject", self.entry);
  if (template.data[LOCK]) return;
  if (!loot(self).rolled) fillLoot(self, template);
  openLoot(player, self);
});

lootReleased.add("gameObject", ({ player, source }) => {
  if (!hasLootFor(source, player)) despawn(source, 0);
});
