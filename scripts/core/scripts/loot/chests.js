import { GameObjectType, LootType } from "realmsmith/protocol";
import { row } from "../lib/rows.js";
import { objectUsed } from "../objects/use.js";
import { despawn } from "../units/removal.js";
import { held, isEmptied, newLoot } from "./looting.js";
import { lootKind } from "./window.js";

const openChest = lootKind("chest", {
  type: LootType.Corpse,
  find: (chest) => held(chest).loot,
  closed(chest, player, loot) {
    if (isEmptied(loot, chest, player)) despawn(chest, 0);
  },
});

objectUsed.add(GameObjectType.Chest, ({ self, player }) => {
  openChest(player, self, () => {
    held(self).loot ??= newLoot(row("gameObject", self.entry), [player], self);
  });
});
