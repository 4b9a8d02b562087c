import { events, topic } from "realmsmith/host";
import { DynamicFlags, Field, LootType, MemberStatus, PartyResult, PlayerFlags, Race } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { killExperience } from "../character/kill-experience.js";
import { last, nameIn, slay, starterTest, summon } from "../testing.test.js";
import { partyMembers } from "./membership.js";
import { joinAsParty } from "./testing.test.js";

async function joinAll(game, ...names) {
  const clients = [];
  for (const name of names) clients.push(await game.join({ name }));
  return clients;
}

async function ask(client, name, fields) {
  await client.send(name, fields);
  return nameIn(PartyResult, last(client, "SMSG_PARTY_COMMAND_RESULT").result);
}

const invite = (client, name) => ask(client, "CMSG_GROUP_INVITE", { name });
const listed = (client) => last(client, "SMSG_GROUP_LIST").members.map(({ name }) => name);

test("an accepted invitation makes a party that clients and the world know", async (game) => {
  const [ann, bob] = await joinAsParty(game, "Ann", "Bob");
  expect(last(bob, "SMSG_GROUP_INVITE").name).toBe("Ann");
  expect([listed(ann), listed(bob)]).toEqual([["Bob"], ["Ann"]]);
  expect(partyMembers(bob.player).map(({ name }) => name)).toEqual(["Ann", "Bob"]);
  expect(ann.player.get(Field.playerFlags) & PlayerFlags.GroupLeader).toBeTruthy();
});

const deletions = topic("deleted");
deletions.onRealm(({ realm, data: guid }) => events.characterDeleted.run({ realm, guid }));

test("a deleted character gives up its seat", async (game) => {
  const [ann, bob] = await joinAsParty(game, "Ann", "Bob", "Cid");
  const { guid } = bob.player;
  await bob.leave();
  deletions.toRealm(guid);
  await game.advance(200);
  expect(listed(ann)).toEqual(["Cid"]);
});

test("invitations are refused with the proper codes", async (game) => {
  const [ann, bob] = await joinAsParty(game, "Ann", "Bob", "Cid", "Dot", "Eve");
  const fay = await game.join({ name: "Fay" });
  expect(await invite(ann, "Nobody")).toBe("BadPlayerName");
  expect(await invite(ann, "ann")).toBe("BadPlayerName");
  expect(await invite(fay, "bob")).toBe("AlreadyInGroup");
  expect(await invite(bob, "Fay")).toBe("NotLeader");
  expect(await invite(ann, "Fay")).toBe("GroupFull");
  await fay.send("CMSG_GROUP_ACCEPT");
  expect(await ask(fay, "CMSG_GROUP_DISBAND")).toBe("NotInGroup");
});

test("the other faction cannot be invited", { needs: "import" }, async (game) => {
  const ann = await game.join();
  await game.join({ name: "Grok", race: Race.Orc });
  expect(await invite(ann, "Grok")).toBe("PlayerWrongFaction");
});

test("somebody who is ignored cannot invite", async (game) => {
  const [ann, bob] = await joinAll(game, "Ann", "Bob");
  await bob.send("CMSG_ADD_IGNORE", { name: "Ann" });
  await game.until(() => last(bob, "SMSG_FRIEND_STATUS"));
  expect([await invite(ann, "Bob"), bob.received("SMSG_GROUP_INVITE")]).toEqual(["IgnoringYou", []]);
});

test("a declined invitation is over", async (game) => {
  const [ann, bob] = await joinAll(game, "Ann", "Bob");
  await invite(ann, "Bob");
  await bob.send("CMSG_GROUP_DECLINE");
  await bob.send("CMSG_GROUP_ACCEPT");
  expect(last(ann, "SMSG_GROUP_DECLINE").name).toBe("Bob");
  expect(bob.received("SMSG_GROUP_LIST")).toEqual([]);
});

test("only the leader removes and promotes, and a party of one ends", async (game) => {
  const [ann, bob, cid] = await joinAsParty(game, "Ann", "Bob", "Cid");
  expect(await ask(bob, "CMSG_GROUP_UNINVITE", { name: "Cid" })).toBe("NotLeader");
  expect(await ask(ann, "CMSG_GROUP_UNINVITE", { name: "Dot" })).toBe("TargetNotInGroup");
  await ann.send("CMSG_GROUP_SET_LEADER", { guid: bob.player });
  await bob.send("CMSG_GROUP_UNINVITE_GUID", { guid: cid.player });
  expect(cid.received("SMSG_GROUP_UNINVITE")).toHaveLength(1);
  expect([listed(ann), listed(cid)]).toEqual([["Bob"], []]);
  await bob.send("CMSG_GROUP_DISBAND");
  await game.advance(100);
  expect(ann.received("SMSG_GROUP_DESTROYED")).toHaveLength(1);
  expect([ann, bob, cid].map(({ player }) => player.partyId)).toEqual([0, 0, 0]);
});

test("a party outlasts a relog, and one removed meanwhile returns without it", async (game) => {
  const [ann, bob, cid] = await joinAsParty(game, "Ann", "Bob", "Cid");
  await ann.leave();
  await cid.leave();
  expect(last(bob, "SMSG_GROUP_LIST").leader).toBe(bob.player.guid);
  expect(last(bob, "SMSG_GROUP_LIST").members[0].status).toBe(0);
  await bob.send("CMSG_GROUP_UNINVITE", { name: "cid" });
  await ann.rejoin();
  await cid.rejoin();
  await game.advance(200);
  expect(last(bob, "SMSG_GROUP_LIST").members[0].status).toBe(MemberStatus.Online);
  expect([ann.player.partyId, cid.player.partyId]).toEqual([bob.player.partyId, 0]);
});

test("a party outlasts a change of map", { needs: "import" }, async (game) => {
  const [ann, bob] = await joinAsParty(game, "Ann", "Bob");
  bob.player.teleport({ map: 1, x: -618, y: -4251, z: 39 });
  await game.advance(500);
  expect([bob.player.world.map, bob.player.partyId]).toEqual([1, ann.player.partyId]);
  expect(partyMembers(ann.player)).toHaveLength(1);
});

starterTest("those who are near share a kill's experience, with a bonus for three", async (game) => {
  const [ann, bob, cid, dot] = await joinAsParty(game, "Ann", "Bob", "Cid", "Dot");
  const { x, y, z } = dot.player;
  dot.player.teleport({ x: x + 200, y, z });
  await game.advance(300);
  const boar = await slay(game, bob, "starter:boar");
  const share = (killExperience(1, boar.level) * 1.166) / 3;
  for (const { player } of [ann, bob, cid]) expect(player.get(Field.experience)).toBeCloseTo(share, 1);
  expect(dot.player.get(Field.experience)).toBe(0);
});

starterTest("the party may loot a kill, and a stranger may not", async (game) => {
  const [ann, bob] = await joinAsParty(game, "Ann", "Bob");
  const cid = await game.join({ name: "Cid" });
  const victim = await summon(game, ann, "starter:scavenger");
  victim.kill(ann.player);
  expect(victim.get(Field.dynamicFlags) & DynamicFlags.Tapped).toBeTruthy();
  for (const client of [cid, bob]) await client.send("CMSG_LOOT", { source: victim });
  expect([cid, bob].map((client) => last(client, "SMSG_LOOT_RESPONSE").type)).toEqual([
    LootType.Error,
    LootType.Corpse,
  ]);
});
