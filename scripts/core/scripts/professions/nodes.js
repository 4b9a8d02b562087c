// The skill that comes of opening veins, herbs and locks.
/** @import { Guid } from "realmsmith/host" */
import { defineState } from "realmsmith/host";
import { ItemFlags } from "realmsmith/protocol";
import { setItemFlag } from "../items/binding.js";
import { openContainer } from "../loot/containers.js";
import { lockOpened } from "../spells/effects/open-lock.js";
import { practiseGathering } from "./practice.js";

/** An object teaches each character once. */
const taught = defineState("taught", { initial: { players: /** @type {Guid[]} */ ([]) } });

lockOpened.add(({ player, lock: { skill, rank }, object, item }) => {
  if (item) {
    setItemFlag(item, ItemFlags.Unlocked);
    if (item.owner === player) openContainer(player, item);
  }
  if (!skill || (object && taught(object).players.includes(player.guid))) return;
  if (practiseGathering(player, skill, rank) && object) taught(object).players.push(player.guid);
});
