import { ChatType, Race } from "realmsmith";
import { EmblemResult, Field, GuildEvent, GuildResult, Language, PetitionResult } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { chat, command, FAR_AWAY, gather, lastNamed, request, settle } from "../social/testing.test.js";
import { belongings, findItem, last, starterTest, summon } from "../testing.test.js";

const CHARTER = 5863;
const guildFields = ({ player }) => [player.get(Field.guild), player.get(Field.guildRank)];
const result = (client) => lastNamed(client, "SMSG_GUILD_COMMAND_RESULT", "result", GuildResult);

/** Sends a request, and returns the name of its result, if it has one. */
async function ask(game, client, verb, fields) {
  client.clear();
  await request(game, client, `CMSG_GUILD_${verb}`, fields);
  return result(client);
}

async function rosterOf(game, client) {
  await ask(game, client, "ROSTER");
  return last(client, "SMSG_GUILD_ROSTER");
}

/** Ada leads, and Bram, on another map, and Cole are initiates. */
async function guild(game) {
  const clients = await gather(game, { access: "gm" }, { at: FAR_AWAY }, { name: "Cole" });
  await ask(game, clients[0], "CREATE", { name: "Night Watch" });
  for (const guest of clients.slice(1)) {
    await ask(game, clients[0], "INVITE", { name: guest.player.name });
    await ask(game, guest, "ACCEPT");
  }
  return clients;
}

starterTest("a charter with nine signatures founds a guild of all who signed", async (game) => {
  const [ada, ...signers] = await gather(game, ...Array(10).fill({}));
  const npc = await summon(game, ada, "starter:registrar");
  const before = belongings(ada);
  await request(game, ada, "CMSG_PETITION_BUY", { npc, name: "Night Watch" });
  expect([belongings(ada), ada.received("SMSG_BUY_FAILED").length]).toEqual([before, 1]);
  ada.player.giveMoney(2500);
  await request(game, ada, "CMSG_PETITION_BUY", { npc, name: "Bad|Name" });
  expect(result(ada)).toBe("NameInvalid");
  await ada.send("CMSG_PETITION_SHOWLIST", { npc });
  const [{ price }] = last(ada, "SMSG_PETITION_SHOWLIST").offers;
  for (const name of ["Day Watch", "Second"]) await request(game, ada, "CMSG_PETITION_BUY", { npc, name });
  expect([ada.player.money, ada.player.countItem(CHARTER)]).toEqual([2500 - price, 1]);
  const charter = findItem(ada, CHARTER).guid;
  await request(game, ada, "MSG_PETITION_RENAME", { charter, name: "Night Watch" });

  await signers[0].send("CMSG_PETITION_SIGN", { charter });
  await ada.send("CMSG_OFFER_PETITION", { charter, target: signers[0].player });
  await signers[0].send("CMSG_PETITION_QUERY", { charter });
  expect(last(signers[0], "SMSG_PETITION_QUERY_RESPONSE").name).toBe("Night Watch");
  await signers[0].send("MSG_PETITION_DECLINE", { charter });
  expect([ada.received("MSG_PETITION_DECLINE").length, ada.received("SMSG_PETITION_SIGN_RESULTS")]).toEqual([1, []]);
  async function sign(signer) {
    await ada.send("CMSG_OFFER_PETITION", { charter, target: signer.player });
    await signer.send("CMSG_PETITION_SIGN", { charter });
    return lastNamed(signer, "SMSG_PETITION_SIGN_RESULTS", "result", PetitionResult);
  }
  async function handIn() {
    await request(game, ada, "CMSG_TURN_IN_PETITION", { charter });
    return lastNamed(ada, "SMSG_TURN_IN_PETITION_RESULTS", "result", PetitionResult);
  }
  for (const signer of signers.slice(1)) expect(await sign(signer)).toBe("Ok");
  expect([await sign(signers[1]), await sign(ada), await handIn()]).toEqual([
    "AlreadySigned",
    "CantSignOwn",
    "NeedMore",
  ]);
  await sign(signers[0]);
  await signers[0].leave();
  await ada.rejoin();
  await ada.send("CMSG_PETITION_SHOW_SIGNATURES", { charter });
  expect(last(ada, "SMSG_PETITION_SHOW_SIGNATURES").signatures).toHaveLength(9);
  expect([await handIn(), ada.player.countItem(CHARTER)]).toEqual(["Ok", 0]);
  await signers[0].rejoin();
  await settle(game);
  expect([guildFields(ada), guildFields(signers[0])]).toEqual([
    [1, 0],
    [1, 4],
  ]);
  await ask(game, ada, "INFO");
  expect(last(ada, "SMSG_GUILD_INFO")).toMatchObject({ name: "Night Watch", characters: 10, accounts: 10, year: 2006 });
});

starterTest("invitations need the right, the same team and a guest in no guild", async (game) => {
  const [ada, bram] = await guild(game);
  const [dora] = await gather(game, { name: "Dora" }, { name: "Grom", race: Race.Orc });
  expect(await ask(game, dora, "CREATE", { name: "Mine" })).toBe("Permissions");
  expect(await ask(game, dora, "INVITE", { name: "Ada" })).toBe("YouAreNotInGuild");
  expect(await ask(game, bram, "INVITE", { name: "Dora" })).toBe("Permissions");
  const results = [];
  for (const name of ["Grom", "Bram", "Nobody", "Dora", "Dora"]) results.push(await ask(game, ada, "INVITE", { name }));
  expect(results).toEqual(["NotAllied", "AlreadyInGuild", "PlayerNotFound", "Success", "AlreadyInvited"]);
  await ask(game, dora, "DECLINE");
  await ask(game, dora, "ACCEPT");
  expect([last(ada, "SMSG_GUILD_DECLINE").name, guildFields(dora)]).toEqual(["Dora", [0, 0]]);
  expect(await command(game, ada, ".guild create Dora night WATCH")).toBe("That name is taken.");
});

starterTest("ranks decide who promotes, removes, reads notes and hears officers", async (game) => {
  const [ada, bram, cole] = await guild(game);
  for (let step = 0; step < 3; step++) await ask(game, ada, "PROMOTE", { name: "bram" });
  expect([guildFields(bram), last(cole, "SMSG_GUILD_EVENT").texts]).toEqual([
    [1, 1],
    ["Ada", "Bram", "Officer"],
  ]);
  expect(await ask(game, ada, "PROMOTE", { name: "Bram" })).toBe("RankTooHigh");
  for (const verb of ["DEMOTE", "REMOVE"]) expect(await ask(game, bram, verb, { name: "Ada" })).toBe("RankTooHigh");
  expect(await ask(game, bram, "DEMOTE", { name: "Cole" })).toBe("RankTooLow");
  for (const verb of ["DISBAND", "LEADER", "ADD_RANK", "RANK"]) {
    expect(await ask(game, bram, verb, { name: "Bram" }), verb).toBe("Permissions");
  }
  await ask(game, bram, "SET_OFFICER_NOTE", { name: "Cole", note: "Lazy" });
  await ask(game, bram, "SET_PUBLIC_NOTE", { name: "Cole", note: "Cook" });
  await ask(game, bram, "SET_PUBLIC_NOTE", { name: "Cole", note: "x".repeat(32) });
  expect((await rosterOf(game, ada)).members[2]).toMatchObject({ note: "Cook", officerNote: "Lazy" });
  expect((await rosterOf(game, cole)).members[2]).toMatchObject({ note: "Cook", officerNote: "" });
  await chat(game, ada, ChatType.Officer, "Psst.");
  await chat(game, cole, ChatType.Officer, "Me too.");
  await chat(game, cole, ChatType.Guild, "Hello.");
  await chat(game, cole, ChatType.Guild, "v\t1", { language: Language.Addon });
  expect([bram.chat(), cole.chat()]).toEqual([
    ["Psst.", "Hello.", "v\t1"],
    ["Hello.", "v\t1"],
  ]);

  await ask(game, ada, "ADD_RANK", { name: "Dunce" });
  await ask(game, ada, "RANK", { rank: 5, rights: 0x41, name: "Silent" });
  expect(last(cole, "SMSG_GUILD_QUERY_RESPONSE").ranks[5]).toBe("Silent");
  await ask(game, ada, "DEMOTE", { name: "Cole" });
  await chat(game, cole, ChatType.Guild, "Unfair!");
  expect([result(cole), ada.chat()]).toEqual(["Permissions", []]);
  expect(await ask(game, ada, "DEL_RANK")).toBe("RankInUse");
  await ask(game, ada, "REMOVE", { name: "Cole" });
  for (let step = 0; step < 2; step++) await ask(game, ada, "DEL_RANK");
  expect([guildFields(cole), (await rosterOf(game, ada)).ranks.rights.length]).toEqual([[0, 0], 5]);
});

starterTest("those who are offline are listed, promoted and removed, and hear the message on return", async (game) => {
  const [ada, bram, cole] = await guild(game);
  await bram.leave();
  await cole.leave();
  await settle(game);
  expect(last(ada, "SMSG_GUILD_EVENT")).toMatchObject({ event: GuildEvent.SignedOff, texts: ["Cole"] });
  await ask(game, ada, "MOTD", { text: "Raid at eight" });
  await ask(game, ada, "INFO_TEXT", { text: "Be kind.\nBe early." });
  await ask(game, ada, "REMOVE", { name: "Cole" });
  const { members, info } = await rosterOf(game, ada);
  expect([members.map(({ online }) => online), info]).toEqual([[true, false], "Be kind.\nBe early."]);
  expect(await ask(game, ada, "LEAVE")).toBe("Permissions");
  await ask(game, ada, "LEADER", { name: "Bram" });
  expect(await ask(game, ada, "LEAVE")).toBe("Success");
  for (const client of [bram, cole]) await client.rejoin();
  await settle(game);
  expect([ada, bram, cole].map(guildFields)).toEqual([
    [0, 0],
    [1, 0],
    [0, 0],
  ]);
  expect(last(bram, "SMSG_GUILD_EVENT")).toMatchObject({ event: GuildEvent.Motd, texts: ["Raid at eight"] });
  await ask(game, bram, "DISBAND");
  await ask(game, ada, "CREATE", { name: "Night Watch" });
  expect([guildFields(bram), guildFields(ada)]).toEqual([
    [0, 0],
    [2, 0],
  ]);
});

starterTest("only a leader who pays changes the emblem", async (game) => {
  const [ada, bram, cole] = await guild(game);
  const npc = await summon(game, ada, "starter:registrar");
  const emblem = { style: 1, color: 2, borderStyle: 3, borderColor: 4, background: 5 };
  async function design(client) {
    await request(game, client, "MSG_SAVE_GUILD_EMBLEM", { npc, emblem });
    return lastNamed(client, "MSG_SAVE_GUILD_EMBLEM", "result", EmblemResult);
  }
  await ada.send("MSG_TABARDVENDOR_ACTIVATE", { npc });
  expect(last(ada, "MSG_TABARDVENDOR_ACTIVATE").npc).toBe(npc.guid);
  expect([await design(cole), await design(ada), await design(bram)]).toEqual([
    "NotGuildMaster",
    "NotEnoughMoney",
    "NoMessage",
  ]);
  ada.player.giveMoney(100_001);
  expect([await design(ada), ada.player.money]).toEqual(["Success", 1]);
  await ask(game, bram, "QUERY", { guild: 1 });
  expect(last(bram, "SMSG_GUILD_QUERY_RESPONSE").emblem).toEqual(emblem);
});

starterTest("a game master rearranges a guild, whose leader is followed by the highest in rank", async (game) => {
  const [ada, bram, cole] = await guild(game);
  expect(await command(game, ada, ".guild rank Cole 2")).toBe("Cole is Veteran.");
  await command(game, ada, ".guild uninvite Ada");
  expect([ada, bram, cole].map(guildFields)).toEqual([
    [0, 0],
    [1, 4],
    [1, 0],
  ]);
  expect(await command(game, ada, '.guild invite Ada "night watch"')).toBe("Ada is in Night Watch.");
  await command(game, ada, ".guild delete Night Watch");
  expect([ada, bram, cole].map((client) => guildFields(client)[0])).toEqual([0, 0, 0]);
});
