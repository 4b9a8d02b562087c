// Signing up, in the open world.
/** @import { Entity, GuidLike, Player } from "realmsmith/host" */
import { content, creature } from "realmsmith";
import { onMessage } from "realmsmith/host";
import { Field, UnitFlags } from "realmsmith/protocol";
import { bracketOf, enrolling, GULCH, SIDES, summoned } from "./gulch.js";

/** Those of the six capitals. */
const IMPORTED_MASTERS = [2302, 2804, 3890, 10360, 14981, 14982];
const REACH = 10;

const masters = [
  content.id("creature", "warsong:battlemaster"),
  ...IMPORTED_MASTERS.filter((id) => content.creature(id)),
];

/** @param {Player} player @param {GuidLike} guid */
function findMaster(player, guid) {
  const npc = player.world.find(guid);
  return npc?.kind === "creature" && masters.includes(npc.entry) && player.distanceTo(npc) <= REACH ? npc : null;
}

/** @param {Player} player @param {Entity | null} npc */
function showBattles(player, npc) {
  const bracket = bracketOf(player.level);
  if (bracket < 0) player.notify("You are too young for Warsong Gulch.");
  else player.send("SMSG_BATTLEFIELD_LIST", { npc, map: GULCH, bracket });
}

for (const entry of masters) {
  creature(entry, {
    onGossip({ self, player, cancel }) {
      cancel();
      showBattles(player, self);
    },
  });
}

onMessage("CMSG_BATTLEMASTER_HELLO", ({ player, message }) => {
  const npc = findMaster(player, message.npc);
  if (npc) showBattles(player, npc);
});

onMessage("CMSG_BATTLEFIELD_LIST", ({ player, message }) => {
  if (message.map === GULCH) showBattles(player, null);
});

onMessage("CMSG_BATTLEMASTER_JOIN", ({ player, message: { npc, map, asGroup } }) => {
  if (map !== GULCH || !findMaster(player, npc)) return;
  const guids = asGroup ? player.partyGuids : [player.guid];
  if (guids[0] === player.guid) enrolling.toRealm({ guids });
  else player.notify("Only its leader can sign a party up.");
});

summoned.onPlayer(({ player, data: { battle } }) => {
  if (player.inCombat || player.get(Field.unitFlags) & UnitFlags.TaxiFlight) {
    return player.notify("You cannot leave for Warsong Gulch while you fight or fly.");
  }
  player.revive();
  player.teleport(SIDES[player.team].start, battle);
});
