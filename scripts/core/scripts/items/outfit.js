import { content } from "realmsmith/host";
import { outfitting } from "../character/lifecycle.js";
import { giveItems } from "./receiving.js";
import { OWN, slotsFor } from "./slots.js";

outfitting.add(({ player, start }) => {
  for (const { item, count } of start.outfit) {
    const template = content.item(item);
    if (!template) continue;
    const slot = slotsFor(template).find((free) => !player.itemAt(OWN, free));
    const worn = slot !== undefined && count <= template.maxStack;
    giveItems(player, { reason: "outfit", give: [worn ? { item, count, slot } : { item, count }] }, "silent");
  }
});
