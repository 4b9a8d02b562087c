import { content, MINUTE, Race } from "realmsmith";
import { BattleStage, BattleWinner, ChatType, Field, Language } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { enemyOf, GULCH, SIDES } from "./gulch.js";
import { match } from "./match.js";
import { MARK } from "./rewards.js";

const RECRUITER = { map: 0, x: -9356, y: -702, z: 67.1 };

const stageOf = (client) => client.last("SMSG_BATTLEFIELD_STATUS")?.stage;
const flagOf = (client, team) => match(client.player.world).flags[team];

async function recruit(game, race, level = 10) {
  const client = await game.join({ race, at: RECRUITER, access: "gm" });
  client.player.level = level;
  await game.advance(1500);
  return client;
}

async function signUp(game, client, asGroup = false) {
  const entry = content.id("creature", "warsong:battlemaster");
  const npc = client.player.world.entities().find((entity) => entity.entry === entry);
  await client.send("CMSG_BATTLEMASTER_JOIN", { npc, map: GULCH, asGroup });
  await game.advance(100);
}

async function enter(game, client) {
  // An import has beasts and guards about the recruiter, and nobody leaves a fight for the Gulch.
  for (const foe of client.player.foes) foe.kill();
  await client.send("CMSG_BATTLEFIELD_PORT", { map: GULCH, enter: true });
  await game.until(() => stageOf(client) === BattleStage.Fighting, 2000);
}

/** Brings a timer of a battle's world forward, as waiting it out tick by tick is slow. */
async function hurry(game, client, timer) {
  const { world } = client.player;
  expect(world.timeLeft(timer), timer).toBeGreaterThan(0);
  world.after(timer, 0);
  await game.advance(200);
}

async function oneOnOne(game) {
  const [human, orc] = [await recruit(game, Race.Human), await recruit(game, Race.Orc)];
  await human.say(".warsong 1");
  for (const client of [human, orc]) await signUp(game, client);
  for (const client of [human, orc]) await enter(game, client);
  expect(flagOf(human, "horde").at).toBe("nowhere");
  await hurry(game, human, "begin");
  return [human, orc];
}

async function click(client, team) {
  const { object } = flagOf(client, team);
  await client.visit(object);
  await client.send("CMSG_GAMEOBJ_USE", { guid: object });
}

async function runFlag(game, client) {
  const { team } = client.player;
  await click(client, enemyOf(team));
  const { stand } = SIDES[team];
  await client.visit(stand, 7);
  for (const distance of [6, 4]) await client.moveTo({ ...stand, x: stand.x - distance });
  await game.advance(100);
}

test("a battle opens when both sides have enough of one bracket, and a party stays together", async (game) => {
  const [ann, bob] = [await recruit(game, Race.Human), await recruit(game, Race.Human)];
  const [orc, troll] = [await recruit(game, Race.Orc), await recruit(game, Race.Orc)];
  const [elder, child] = [await recruit(game, Race.Orc, 20), await recruit(game, Race.Orc, 9)];
  await ann.say(".warsong 2");
  await ann.send("CMSG_GROUP_INVITE", { name: bob.player.name });
  await bob.send("CMSG_GROUP_ACCEPT");
  await game.until(() => ann.player.partyGuids.length === 2);
  const ownParty = ann.player.partyId;
  await signUp(game, bob, true);
  expect(stageOf(bob)).toBe(undefined);
  for (const client of [ann, orc, elder, child]) await signUp(game, client, true);
  await orc.send("CMSG_BATTLEFIELD_PORT", { map: GULCH, enter: true });
  expect([bob, orc, child].map(stageOf)).toEqual([BattleStage.Queued, BattleStage.Queued, undefined]);
  await signUp(game, troll);
  expect([bob, troll, elder].map(stageOf)).toEqual([BattleStage.Invited, BattleStage.Invited, BattleStage.Queued]);

  for (const client of [ann, orc, troll]) await enter(game, client);
  await game.advance(200);
  expect([orc.player.partyGuids.length, ann.player.partyGuids.length, bob.player.partyGuids.length]).toEqual([2, 1, 2]);
  await orc.send("CMSG_MESSAGECHAT", { type: ChatType.Battleground, language: Language.Orcish, text: "Charge" });
  await ann.send("CMSG_LEAVE_BATTLEFIELD");
  await game.advance(500);
  expect([troll, ann].map((client) => client.chat().includes("Charge"))).toEqual([true, false]);
  expect([ann.player.world.map, ann.player.partyId, stageOf(ann)]).toEqual([0, ownParty, BattleStage.None]);
  await signUp(game, ann);
  expect(ann.chat().at(-1)).toContain("has deserted");
});

test("three captures win, and earn honour and marks", async (game) => {
  const [human, orc] = await oneOnOne(game);
  for (const round of [1, 2, 3]) {
    await runFlag(game, human);
    expect(orc.received("SMSG_UPDATE_WORLD_STATE").findLast(({ key }) => key === 1581).value).toBe(round);
    if (round < 3) await hurry(game, human, "placeFlags");
  }
  const board = orc.last("MSG_PVP_LOG_DATA");
  expect(board).toMatchObject({ ended: true, winner: BattleWinner.Alliance });
  expect(board.scores.find(({ player }) => player === human.player.guid).objectives).toEqual([3, 0]);
  await hurry(game, human, "close");
  await game.advance(500);
  const outcome = ({ player }) => [player.world.map, player.countItem(MARK), player.get(Field.thisWeekHonor)];
  expect([human, orc].map(outcome)).toEqual([
    [0, 3, 3 * 48 + 24],
    [0, 1, 0],
  ]);
  if (content.imported) expect(human.player.reputation(SIDES.alliance.faction)).toBeGreaterThan(100);
  await signUp(game, human);
  expect(stageOf(human)).toBe(BattleStage.Queued);
});

test("no capture counts until one's own flag is home, and the fallen rise at their graveyard", async (game) => {
  const [human, orc] = await oneOnOne(game);
  const { captures, scores } = match(human.player.world);
  await click(human, "alliance");
  expect(flagOf(human, "alliance").at).toBe("stand");
  await click(orc, "alliance");
  await runFlag(game, human);
  expect(captures.alliance).toBe(0);
  await orc.visit(human.player, 20);
  orc.player.damage(10_000, human.player);
  expect(flagOf(human, "alliance").at).toBe("ground");
  await orc.send("CMSG_REPOP_REQUEST");
  await game.advance(10_100);
  expect(captures.alliance).toBe(1);
  expect([scores[human.player.guid].honorableKills, scores[orc.player.guid].deaths]).toEqual([1, 1]);
  await game.until(() => orc.player.isAlive, MINUTE / 2);
  expect(orc.player.distanceTo(SIDES.horde.graveyard)).toBeLessThan(1);
});

test("a carrier who logs out drops the flag, and forfeits", async (game) => {
  const [human, orc] = await oneOnOne(game);
  await click(orc, "alliance");
  await orc.leave();
  await click(human, "alliance");
  expect([flagOf(human, "alliance").at, match(human.player.world).scores[human.player.guid].returns]).toEqual([
    "stand",
    1,
  ]);
  await orc.rejoin();
  await game.advance(500);
  expect([orc.player.world.map, orc.player.hasAura(SIDES.alliance.flag)]).toEqual([0, false]);
  await hurry(game, human, "forfeit");
  expect(human.last("MSG_PVP_LOG_DATA").winner).toBe(BattleWinner.Alliance);
});

test("the gates open at the start, and stealth or a divine shield drops the flag", {
  needs: "import",
}, async (game) => {
  const [human] = await oneOnOne(game);
  expect(match(human.player.world).gates.map((gate) => gate.isOpen)).toEqual(Array(6).fill(true));
  for (const spell of [1784, 642]) {
    await click(human, "horde");
    expect(flagOf(human, "horde").at).toBe("carrier");
    human.player.addAura(spell);
    expect(flagOf(human, "horde").at).toBe("ground");
  }
});
