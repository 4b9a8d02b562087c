import { now, onMessage } from "realmsmith/host";
import { revive } from "./dying.js";
import { fate } from "./fate.js";

const RECLAIM_RANGE = 39;
const RECLAIMED_SHARE = 0.5;

onMessage("MSG_CORPSE_QUERY", ({ player }) => {
  const { corpse } = fate(player);
  player.send("MSG_CORPSE_QUERY", {
    found: corpse !== null,
    map: corpse?.map,
    position: corpse,
    corpseMap: corpse?.map,
  });
});

onMessage("CMSG_RECLAIM_CORPSE", ({ player }) => {
  const { corpse, reclaimAt } = fate(player);
  if (corpse?.map !== player.world.map || now() < reclaimAt || player.distanceTo(corpse) > RECLAIM_RANGE) return;
  revive(player, RECLAIMED_SHARE);
});
