import { now, onMessage } from "realmsmith/host";
import { revive } from "./dying.js";
import { fate } from "./fate.js";
import { seenFromOutside } from "./graveyards.js";

const RECLAIM_RANGE = 39;
const RECLAIMED_SHARE = 0.5;

onMessage("MSG_CORPSE_QUERY", ({ player }) => {
  const { corpse } = fate(player);
  const shown = corpse && corpse.map !== player.world.map ? seenFromOutside(corpse) : corpse;
  player.send("MSG_CORPSE_QUERY", {
    found: corpse !== null,
    map: shown?.map,
    position: shown,
    corpseMap: corpse?.map,
  });
});

onMessage("CMSG_RECLAIM_CORPSE", ({ player }) => {
  const { corpse, reclaimAt } = fate(player);
  if (corpse?.map !== player.world.map || now() < reclaimAt || player.distanceTo(corpse) > RECLAIM_RANGE) return;
  revive(player, RECLAIMED_SHARE);
});
