import { content, onMessage } from "realmsmith/host";
import { InventoryResult } from "realmsmith/protocol";
import { refuseItem } from "./receiving.js";
import { refusalToUse } from "./requirements.js";

// The client then asks the engine for the pages.
onMessage("CMSG_READ_ITEM", ({ player, message: { bag, slot } }) => {
  const item = player.itemAt(bag, slot);
  const template = item && content.item(item.entry);
  if (!template?.page) return refuseItem(player, InventoryResult.ItemNotFound);
  const refusal = refusalToUse(player, template);
  if (refusal !== null) refuseItem(player, refusal, item);
  player.send(refusal === null ? "SMSG_READ_ITEM_OK" : "SMSG_READ_ITEM_FAILED", { item });
});
