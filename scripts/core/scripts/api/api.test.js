// These declarations are loaded with every test of core. Each acts only for a player that a test has marked.
import {
  areaTrigger,
  aura,
  CastFailure,
  ChatType,
  Class,
  command,
  content,
  creature,
  gameObject,
  instance,
  item,
  player,
  quest,
  Race,
  realm,
  spawn,
  spell,
} from "realmsmith";
import { Field } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import {
  cast,
  castUntilHit,
  findCreature,
  findItem,
  last,
  standBy,
  starterTest,
  summon,
  visit,
} from "../testing.test.js";

const [SMITE, PAIN, HEAL] = [585, 589, 2050];
const SECOND_SMITE = 591;
const GLADE = { map: 0, x: -9300, y: -640, z: 70, radius: 5 };
const GOLDSHIRE_INN = 562;

const isMarked = (unit) => unit?.kind === "player" && unit.name === "Marked";
const joinMarked = (game, options) => game.join({ name: "Marked", ...options });
const heard = (client) => [...client.player.state.heard];

function note(unit, what) {
  if (isMarked(unit)) unit.state.heard.push(what);
}

player({
  state: { heard: [] },
  onCreate: ({ player }) => note(player, "create"),
  onLogin: ({ player, first }) => note(player, first ? "first login" : "login"),
  onLogout: ({ player }) => note(player, "logout"),
  onLevelUp: ({ player, from }) => note(player, `level from ${from}`),
  onKill: ({ player, victim }) => note(player, `killed ${victim.name}`),
  onDeath: ({ player }) => note(player, "death"),
  onChat(event) {
    if (!isMarked(event.player)) return;
    if (event.text === "secret") event.cancel();
    event.text = event.text.toUpperCase();
  },
});

instance(0, { onPlayerLeave: ({ player }) => note(player, "left map") });

realm({
  state: { logins: 0 },
  onOnline({ member, state }) {
    state.logins++;
    if (member.name === "Marked") member.notify(`Login ${state.logins}`);
  },
});

command("visits", {
  access: "player",
  run({ player }) {
    player.state.visits = (player.state.visits ?? 0) + 1;
    player.notify(`Visit ${player.state.visits}`);
  },
});

creature("starter:scavenger", {
  onAggro: ({ target }) => note(target, "aggro"),
  onDealDamage(event) {
    if (isMarked(event.target)) event.amount = 17;
  },
  onTakeDamage(event) {
    if (isMarked(event.attacker) && event.amount === 13) event.cancel();
  },
  onDamaged: ({ attacker, amount }) => note(attacker, `damaged ${amount}`),
  onHitBySpell: ({ caster, spell }) => note(caster, `hit by ${spell.id}`),
  onDeath: ({ killer }) => note(killer, "it died"),
});

spell(SMITE, {
  onCheck(event) {
    if (isMarked(event.self) && event.self.money > 0) event.failure = CastFailure.NotHere;
  },
  onCast: ({ self }) => note(self, "cast"),
  onEffect(event) {
    if (isMarked(event.self)) event.amount = 0;
  },
  onHit: ({ self }) => note(self, "hit"),
});

spell(HEAL, {
  onEffect(event) {
    if (!isMarked(event.self)) return;
    event.next();
    event.target.damage(event.target.health - 1);
  },
});

aura(PAIN, {
  onApply: ({ self }) => note(self, "applied"),
  onTick(event) {
    if (isMarked(event.self)) event.amount = 9;
  },
  onRemove: ({ self, reason }) => note(self, reason),
});

quest("starter:boars", {
  onOffer({ player, cancel }) {
    if (isMarked(player) && player.money === 0) cancel();
  },
  onAccept: ({ player }) => note(player, "accepted"),
  onAbandon: ({ player }) => note(player, "abandoned"),
});

item("starter:nettle_tonic", { onUse: (event) => isMarked(event.player) && event.cancel() });
item("starter:drovers_cloak", { onEquip: ({ player }) => note(player, "equipped") });
gameObject("starter:strongbox", { onUse: (event) => isMarked(event.player) && event.cancel() });
areaTrigger(GLADE, { onEnter: ({ player }) => note(player, "in"), onLeave: ({ player }) => note(player, "out") });

if (content.imported) areaTrigger(GOLDSHIRE_INN, { onEnter: ({ player }) => note(player, "inn") });
else spawn("starter:hare_1", { onDamaged: ({ attacker }) => note(attacker, "that hare") });

/** Joins, and forgets what was heard on the way in. */
async function joinQuietly(game, options) {
  const client = await joinMarked(game, options);
  client.player.state.heard = [];
  return client;
}

test("a mistake in a declaration is named", () => {
  expect(() => creature("starter:boar", { onAgro() {} })).toThrow(
    'creature("starter:boar") has the unknown key "onAgro"',
  );
  expect(() => creature("starter:unicorn", {})).toThrow("starter:unicorn");
  expect(() => spell(SMITE, { onHit: 5 })).toThrow("onHit must be a function");
  expect(() => command("three whole words", { run() {} })).toThrow("a name is");
  expect(() => command("fly", { access: "all", run() {} })).toThrow("access is one of");
  expect(() => areaTrigger({ map: 0, x: 1, y: 2, z: 3 }, {})).toThrow("needs map, x, y, z and radius");
});

starterTest("player, instance and realm events follow a character's life", async (game) => {
  const client = await joinMarked(game);
  (await summon(game, client, "starter:hare")).kill(client.player);
  client.player.giveExperience(350);
  client.player.kill();
  await client.rejoin();
  await game.advance(100);
  expect(heard(client)).toEqual([
    "create",
    "first login",
    "killed Meadow Hare",
    "level from 1",
    "death",
    "left map",
    "logout",
    "login",
  ]);
  expect(client.chat()).toContain("Login 2");
});

starterTest("a script changes or drops a chat line", async (game) => {
  const client = await joinMarked(game);
  client.clear();
  for (const line of ["secret", "hello"]) await client.say(line);
  expect(client.chat()).toEqual(["HELLO"]);
});

test("a command keeps saved state", async (game) => {
  const client = await game.join();
  await client.say(".visits");
  await client.rejoin();
  await client.say(".visits");
  expect(client.chat().at(-1)).toBe("Visit 2");
});

starterTest("a creature's script hears of its fight and changes its hits", async (game) => {
  const client = await joinQuietly(game);
  const scavenger = await summon(game, client, "starter:scavenger");
  await game.until(() => client.player.health < 80);
  expect(client.player.health).toBe(63);
  for (const amount of [13, 14, 1000]) scavenger.damage(amount, client.player);
  expect(heard(client).filter((what) => !what.startsWith("killed"))).toEqual(["aggro", "damaged 14", "it died"]);
});

starterTest("a spawn's script is for that one creature", async (game) => {
  const client = await joinQuietly(game);
  await game.until(() => findCreature(client, "starter:hare"));
  for (const name of ["starter:hare_1", "starter:hare_2"]) {
    client.player.world.spawned(content.id("spawn", name)).damage(1, client.player);
  }
  expect(heard(client)).toEqual(["that hare"]);
});

starterTest("a spell's script refuses a cast and changes an amount", async (game) => {
  const client = await joinQuietly(game, { class: Class.Priest });
  const boar = await summon(game, client, "starter:boar");
  await castUntilHit(game, client, SMITE, boar);
  expect([boar.health, heard(client).slice(-2)]).toEqual([boar.maxHealth, ["cast", "hit"]]);
  client.player.giveMoney(1);
  expect(await cast(game, client, SMITE, boar)).toBe("NotHere");
});

starterTest("next() lets a script act after the rules", async (game) => {
  const client = await joinMarked(game, { class: Class.Priest });
  await cast(game, client, HEAL);
  expect(client.player.health).toBe(1);
});

test("the script of a first rank covers the others", { needs: "import" }, async (game) => {
  const client = await joinQuietly(game, { race: Race.Dwarf, class: Class.Priest });
  client.player.cast(SECOND_SMITE, await summon(game, client, "starter:boar"), { triggered: true });
  expect(heard(client)).toContain("cast");
});

starterTest("an aura's script hears it come and go, and changes its ticks", async (game) => {
  const client = await joinQuietly(game);
  client.player.addAura(PAIN, { duration: 3000 });
  await game.advance(3100);
  expect(last(client, "SMSG_PERIODICAURALOG").ticks[0].amount).toBe(9);
  expect(heard(client)).toEqual(["applied", "expired"]);
});

starterTest("a quest's script hides it and hears of it", async (game) => {
  const client = await joinQuietly(game);
  const giver = await visit(game, client, "starter:reeve");
  for (const money of [0, 1]) {
    client.player.giveMoney(money);
    await client.send("CMSG_QUESTGIVER_ACCEPT_QUEST", { giver, quest: content.id("quest", "starter:boars") });
    await client.send("CMSG_QUESTLOG_REMOVE_QUEST", { slot: 0 });
  }
  expect(heard(client)).toEqual(["accepted", "abandoned"]);
});

starterTest("scripts of items and game objects hear of their use, and can stop it", async (game) => {
  const client = await joinQuietly(game);
  const { player } = client;
  player.giveItem("starter:drovers_cloak");
  await client.send("CMSG_AUTOEQUIP_ITEM", { bag: 255, slot: findItem(client, "starter:drovers_cloak").slot });
  await client.send("CMSG_USE_ITEM", {
    bag: 255,
    slot: findItem(client, "starter:nettle_tonic").slot,
    targets: { flags: 0 },
  });
  const guid = player.world.summonGameObject("starter:strongbox", player.position);
  await game.until(() => player.sees(guid));
  await client.send("CMSG_GAMEOBJ_USE", { guid });
  expect([heard(client), player.countItem("starter:nettle_tonic")]).toEqual([["equipped"], 2]);
  expect(client.received("SMSG_LOOT_RESPONSE")).toHaveLength(0);
});

starterTest("the server sees a player walk into a sphere and out", async (game) => {
  const client = await joinQuietly(game);
  await standBy(game, client, GLADE, 7);
  for (const offset of [-4, -2, 2, 6]) await client.moveTo({ ...GLADE, x: GLADE.x + offset });
  expect(heard(client)).toEqual(["in", "out"]);
});

test("a client's trigger counts only where it is, and once", { needs: "import" }, async (game) => {
  const client = await joinQuietly(game);
  await client.send("CMSG_AREATRIGGER", { trigger: GOLDSHIRE_INN });
  expect(heard(client)).toEqual([]);
  await standBy(game, client, content.areaTrigger(GOLDSHIRE_INN).position);
  for (const _ of [1, 2]) await client.send("CMSG_AREATRIGGER", { trigger: GOLDSHIRE_INN });
  expect(heard(client)).toEqual(["inn"]);
});

starterTest("a handle's methods refuse nonsense and shrug at a missing target", async (game) => {
  const client = await game.join();
  const boar = await summon(game, client, "starter:boar");
  expect(() => boar.damage(Number.NaN)).toThrow("the amount must be");
  expect(() => boar.cast("starter:no_such")).toThrow("starter:no_such");
  expect(() => client.player.despawn()).toThrow("cannot be despawned");
  expect(boar.cast("starter:club_swing", boar.victim)).toBe(false);
  expect(boar.get(Field.health)).toBe(boar.maxHealth);
});

starterTest("a unit speaks in each voice, text first", async (game) => {
  const client = await game.join();
  const reeve = await visit(game, client, "starter:reeve");
  client.clear();
  for (const voice of ["say", "yell", "whisper", "narrate"]) reeve[voice](voice, client.player);
  await game.advance(100);
  expect(client.received("SMSG_MESSAGECHAT").map(({ type, text }) => [type, text])).toEqual([
    [ChatType.MonsterSay, "say"],
    [ChatType.MonsterYell, "yell"],
    [ChatType.MonsterWhisper, "whisper"],
    [ChatType.MonsterEmote, "narrate"],
  ]);
  expect(() => reeve.whisper(client.player, "psst")).toThrow("takes the text, and then the player");
  expect(() => reeve.emote("waves.")).toThrow("use narrate");
});

starterTest("a misspelt option is refused before anything happens", async (game) => {
  const client = await game.join();
  const { player } = client;
  const boar = await summon(game, client, "starter:boar");
  const [entities, money] = [player.world.entities().length, player.money];
  const mistakes = {
    'no option "runs"; it takes run': () => boar.moveTo(player, { runs: true }),
    "goHome: the options must be an object, not true": () => boar.goHome(true),
    'no option "lifeTime"; it takes lifetime': () => boar.summon("starter:hare", boar, { lifeTime: 1 }),
    'no option "free"; it takes triggered': () => boar.cast("starter:club_swing", player, { free: true }),
    'no option "time"; it takes caster, duration': () => player.addAura(PAIN, { time: 1 }),
    'no option "main_hand"; it takes mainHand': () => boar.equip({ main_hand: 1 }),
    'no option "walk"; it takes run, fly': () => boar.moveAlong([player], { walk: true }),
    'no option "dryrun"; it takes reason': () => player.exchange({ reason: "test", money: 5, dryrun: true }),
    'no option "fees"; it takes withdraw': () => player.transfer({ fees: 5 }),
  };
  for (const [message, mistake] of Object.entries(mistakes)) expect(mistake).toThrow(message);
  expect([player.world.entities().length, player.money, player.hasAura(PAIN)]).toEqual([entities, money, false]);
});
