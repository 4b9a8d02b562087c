// How a party divides its loot.
/** @import { Entity, Player } from "realmsmith/host" */
/** @import { Loot } from "./looting.js" */
import { content, defineState, onRealmMessage } from "realmsmith/host";
import { ItemQuality, LootAccess, LootMethod } from "realmsmith/protocol";
import { partyOf } from "../parties/membership.js";
import { findParty, setLootRules } from "../parties/roster.js";
import { isMeantFor } from "./looting.js";

/** A party's turns are numbered, and the member whose last is the oldest has the next. */
const turns = defineState("lootTurn", { initial: { last: 0 } });

/** @param {Player[]} players */
function takeTurn(players) {
  const inOrder = players.toSorted((a, b) => turns(a).last - turns(b).last);
  turns(inOrder[0]).last = turns(inOrder[inOrder.length - 1]).last + 1;
  return inOrder[0].guid;
}

/** Makes loot the property of some players, by the rules of the first one's party.
 * @param {Loot} loot @param {Player[]} players @param {Entity} source */
export function shareOut(loot, players, source) {
  loot.owners = players.map(({ guid }) => guid);
  const rules = partyOf(players[0])?.loot;
  if (!rules || players.length === 1 || rules.method === LootMethod.FreeForAll) return;
  const shared = loot.drops.filter((drop) => !drop.questOnly && !drop.forEach);
  if (loot.money > 0 || shared.length > 0) loot.turn = takeTurn(players);
  if (rules.method === LootMethod.RoundRobin) return;
  loot.usersFirst = rules.method === LootMethod.NeedBeforeGreed;
  // Without its master, a party rolls.
  if (rules.method === LootMethod.MasterLoot && rules.master && loot.owners.includes(rules.master))
    loot.master = rules.master;
  for (const drop of shared) {
    const precious = (content.item(drop.item)?.quality ?? 0) >= rules.threshold;
    if (!precious || !players.some((player) => isMeantFor(player, drop, source))) continue;
    drop.access = loot.master ? LootAccess.Master : LootAccess.RollOngoing;
  }
}

onRealmMessage("CMSG_LOOT_METHOD", ({ realm, member, message: { method, master, threshold } }) => {
  const party = findParty(realm, member.guid);
  if (party?.leader !== member.guid || !Object.values(LootMethod).includes(method)) return;
  if (threshold < ItemQuality.Uncommon || threshold > ItemQuality.Artifact) return;
  const mastered = method === LootMethod.MasterLoot;
  if (mastered && !party.members.some(({ guid }) => guid === master)) return;
  setLootRules(realm, party, { method, master: mastered ? master : null, threshold });
});
