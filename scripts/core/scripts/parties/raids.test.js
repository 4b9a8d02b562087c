import { content } from "realmsmith";
import { ChatType, Field, Language, MemberFields, MemberStatus, PartyResult } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { killExperience } from "../character/kill-experience.js";
import { findEntry } from "../quests/log.js";
import { last, slay, starterTest } from "../testing.test.js";
import { inSameParty, inSameSubgroup } from "./membership.js";
import { formParty, joinAsParty, joinAsRaid } from "./testing.test.js";

const ASSISTANT = 0x80;
const ELSEWHERE = { map: 1, x: -618, y: -4251, z: 39 };
const ownFlags = (clients) => clients.map((client) => last(client, "SMSG_GROUP_LIST").flags);

async function hearers(game, clients, speaker, type) {
  for (const client of clients) client.clear();
  await speaker.send("CMSG_MESSAGECHAT", { type, language: Language.Common, text: "Hello" });
  await game.advance(100);
  return clients.filter((client) => client.chat().includes("Hello")).map(({ player }) => player.name);
}

starterTest("a raid fills its subgroups in turn, and its leaders rearrange them", async (game) => {
  const all = await joinAsRaid(game, "Ann", "Bob", "Cid", "Dot", "Eve", "Fay");
  const [ann, bob, cid, , , fay] = all;
  expect([last(fay, "SMSG_GROUP_LIST").raid, ownFlags(all)]).toEqual([true, [0, 0, 0, 0, 0, 1]]);
  expect([inSameParty(ann.player, fay.player), inSameSubgroup(ann.player, fay.player)]).toEqual([true, false]);

  await bob.send("CMSG_GROUP_CHANGE_SUB_GROUP", { name: "Bob", subgroup: 2 });
  await bob.send("CMSG_GROUP_ASSISTANT_LEADER", { guid: bob.player, assistant: true });
  await ann.send("CMSG_GROUP_CHANGE_SUB_GROUP", { name: "Fay", subgroup: 0 });
  await ann.send("CMSG_GROUP_CHANGE_SUB_GROUP", { name: "Fay", subgroup: 8 });
  expect(ownFlags(all)).toEqual([0, 0, 0, 0, 0, 1]);

  await ann.send("CMSG_GROUP_ASSISTANT_LEADER", { guid: bob.player, assistant: true });
  await bob.send("CMSG_GROUP_SWAP_SUB_GROUP", { name: "cid", otherName: "Fay" });
  await bob.send("CMSG_GROUP_CHANGE_SUB_GROUP", { name: "Dot", subgroup: 7 });
  await game.advance(100);
  expect(ownFlags(all)).toEqual([0, ASSISTANT, 1, 7, 0, 0]);
  expect([inSameSubgroup(ann.player, fay.player), inSameSubgroup(ann.player, cid.player)]).toEqual([true, false]);

  const { level } = await slay(game, ann, "starter:boar");
  expect(fay.player.get(Field.experience)).toBeCloseTo((killExperience(1, level) * 0.7) / all.length, 1);
});

test("an assistant invites and removes, cannot depose the leader, and succeeds it", async (game) => {
  const [ann, bob, cid] = await joinAsRaid(game, "Ann", "Bob", "Cid");
  const dot = await game.join({ name: "Dot" });
  await ann.send("CMSG_GROUP_ASSISTANT_LEADER", { guid: cid.player, assistant: true });
  await formParty(game, cid, dot);
  await cid.send("CMSG_GROUP_UNINVITE", { name: "Ann" });
  expect(last(cid, "SMSG_PARTY_COMMAND_RESULT").result).toBe(PartyResult.NotLeader);
  await cid.send("CMSG_GROUP_SET_LEADER", { guid: bob.player });
  await cid.send("CMSG_GROUP_UNINVITE", { name: "Dot" });
  expect(last(bob, "SMSG_GROUP_LIST")).toMatchObject({ leader: ann.player.guid });
  expect(dot.received("SMSG_GROUP_UNINVITE")).toHaveLength(1);
  await ann.send("CMSG_GROUP_DISBAND");
  expect(last(bob, "SMSG_GROUP_SET_LEADER").name).toBe("Cid");
});

test("party chat stays in the subgroup, and warnings are for leaders", async (game) => {
  const raid = await joinAsRaid(game, "Ann", "Bob", "Cid");
  const [ann, bob, cid] = raid;
  const all = [...raid, await game.join({ name: "Dot" })];
  await ann.send("CMSG_GROUP_CHANGE_SUB_GROUP", { name: "Cid", subgroup: 1 });
  bob.player.teleport(ELSEWHERE);
  await game.advance(500);
  expect(await hearers(game, all, ann, ChatType.Party)).toEqual(["Ann", "Bob"]);
  expect(await hearers(game, all, cid, ChatType.Raid)).toEqual(["Ann", "Bob", "Cid"]);
  expect(await hearers(game, all, ann, ChatType.RaidWarning)).toEqual(["Ann", "Bob", "Cid"]);
  for (const type of [ChatType.RaidWarning, ChatType.RaidLeader, ChatType.Battleground]) {
    expect(await hearers(game, all, cid, type)).toEqual([]);
  }
  await cid.send("CMSG_MESSAGECHAT", { type: ChatType.Raid, language: Language.Addon, text: "meter\t7" });
  await game.advance(100);
  expect(last(bob, "SMSG_MESSAGECHAT")).toMatchObject({ language: Language.Addon, text: "meter\t7" });
});

test("a ready check takes one answer from each, and answers for the absent", async (game) => {
  const [ann, bob, cid] = await joinAsParty(game, "Ann", "Bob", "Cid");
  const absent = cid.player.guid;
  await cid.leave();
  await bob.send("MSG_RAID_READY_CHECK", { ready: true });
  await bob.send("MSG_RAID_READY_CHECK");
  expect(ann.received("MSG_RAID_READY_CHECK")).toEqual([]);
  await ann.send("MSG_RAID_READY_CHECK");
  expect(bob.received("MSG_RAID_READY_CHECK")).toEqual([{ answer: null }]);
  for (const ready of [true, false]) await bob.send("MSG_RAID_READY_CHECK", { ready });
  expect(ann.received("MSG_RAID_READY_CHECK").flatMap(({ answer }) => answer ?? [])).toEqual([
    { guid: absent, ready: false },
    { guid: bob.player.guid, ready: true },
  ]);
});

test("the leader gives a target one icon, and pings reach the others", async (game) => {
  const [ann, bob] = await joinAsParty(game, "Ann", "Bob");
  const target = bob.player.guid;
  for (const icon of [2, 7, 8]) await ann.send("MSG_RAID_TARGET_UPDATE", { icon, target });
  await bob.send("MSG_RAID_TARGET_UPDATE", { icon: 0, target: ann.player });
  await bob.send("MSG_RAID_TARGET_UPDATE", { icon: 255 });
  expect(bob.received("MSG_RAID_TARGET_UPDATE")).toHaveLength(4);
  expect(last(bob, "MSG_RAID_TARGET_UPDATE")).toEqual({ all: true, marks: [{ icon: 7, target }] });
  await bob.send("MSG_MINIMAP_PING", { x: 3, y: 4 });
  expect([ann.received("MSG_MINIMAP_PING"), bob.received("MSG_MINIMAP_PING")]).toEqual([
    [{ guid: target, x: 3, y: 4 }],
    [],
  ]);
});

starterTest("members out of sight get what changes, and strangers get nothing", async (game) => {
  const [ann, bob] = await joinAsParty(game, "Ann", "Bob");
  const cid = await game.join({ name: "Cid" });
  await game.advance(2500);
  expect(ann.received("SMSG_PARTY_MEMBER_STATS")).toEqual([]);
  bob.player.teleport(ELSEWHERE);
  await game.advance(7000);
  expect(ann.received("SMSG_PARTY_MEMBER_STATS")).toHaveLength(1);
  expect(last(ann, "SMSG_PARTY_MEMBER_STATS")).toMatchObject({
    guid: bob.player.guid,
    health: bob.player.health,
    x: -618,
  });
  bob.player.kill();
  await game.advance(2100);
  const change = last(ann, "SMSG_PARTY_MEMBER_STATS");
  expect([change.status, change.fields & MemberFields.Level]).toEqual([MemberStatus.Online | MemberStatus.Dead, 0]);
  for (const client of [ann, cid]) await client.send("CMSG_REQUEST_PARTY_MEMBER_STATS", { guid: bob.player });
  await game.advance(200);
  expect(last(ann, "SMSG_PARTY_MEMBER_STATS_FULL")).toMatchObject({ level: 1, y: -4251 });
  expect(last(cid, "SMSG_PARTY_MEMBER_STATS_FULL")).toMatchObject({ fields: MemberFields.Status, status: 0 });
});

starterTest("a party shares a quest's kills, and a raid does not", async (game) => {
  const [ann, bob] = await joinAsParty(game, "Ann", "Bob");
  const quests = content.ids("quest").map((id) => content.quest(id));
  const quest = quests.find(({ id, targets }) => targets[0]?.count > 1 && bob.player.startQuest(id));
  await slay(game, ann, quest.targets[0].creature);
  await ann.send("CMSG_GROUP_RAID_CONVERT");
  await game.advance(100);
  await slay(game, ann, quest.targets[0].creature);
  expect(findEntry(bob.player, quest.id).counts[0]).toBe(1);
});

test("a raid's map takes only a raid, and shows out whoever leaves it", { needs: "import" }, async (game) => {
  const lair = { map: 249, x: 29, y: -71, z: -8 };
  const [ann, bob] = await joinAsParty(game, "Ann", "Bob");
  ann.player.teleport(lair);
  await game.advance(500);
  expect([ann.player.world.map, ann.received("SMSG_RAID_GROUP_ONLY").length]).toEqual([0, 1]);
  await ann.send("CMSG_GROUP_RAID_CONVERT");
  ann.player.teleport(lair);
  await game.advance(500);
  expect(ann.player.world.map).toBe(lair.map);
  await bob.send("CMSG_GROUP_DISBAND");
  await game.advance(61_000);
  expect(ann.player.world.map).toBe(0);
});
