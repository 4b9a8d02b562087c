import { ChatType, Class, Race } from "realmsmith";
import { ChatTag, Field, FriendResult, FriendStatus, Language, PlayerFlags } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { last, standBy, starterTest } from "../testing.test.js";
import { chat, command, FAR_AWAY, gather, lastNamed, request, settle } from "./testing.test.js";

const friendResult = (client) => lastNamed(client, "SMSG_FRIEND_STATUS", "result", FriendResult);

starterTest("friends are added online or not, told of comings and goings, and kept", async (game) => {
  const [ada, bram] = await gather(game, {}, { at: FAR_AWAY }, { name: "Grom", race: Race.Orc });
  const { guid } = bram.player;
  await bram.leave();
  const results = [];
  for (const name of ["bram", "Bram", "Ada", "Grom", "Nobody"]) {
    await request(game, ada, "CMSG_ADD_FRIEND", { name });
    results.push(friendResult(ada));
  }
  expect(results).toEqual(["AddedOffline", "Already", "Self", "Enemy", "NotFound"]);
  await bram.rejoin();
  await settle(game);
  expect(last(ada, "SMSG_FRIEND_STATUS")).toMatchObject({ result: FriendResult.Online, guid });
  await chat(game, bram, ChatType.Dnd, "");
  await ada.rejoin();
  await settle(game);
  expect(last(ada, "SMSG_FRIEND_LIST").friends.map((f) => [f.guid, f.status])).toEqual([[guid, FriendStatus.Dnd]]);
  await bram.leave();
  await settle(game);
  expect(friendResult(ada)).toBe("Offline");
  await request(game, ada, "CMSG_DEL_FRIEND", { guid });
  expect(friendResult(ada)).toBe("Removed");
  await ada.rejoin();
  await request(game, ada, "CMSG_FRIEND_LIST");
  expect(last(ada, "SMSG_FRIEND_LIST").friends).toEqual([]);
});

starterTest("one who is ignored is not heard, and is told so", async (game) => {
  const [ada, bram] = await gather(game, {}, {});
  await request(game, ada, "CMSG_CHAT_IGNORED", { sender: bram.player });
  expect(bram.chat()).toEqual([]);
  await request(game, ada, "CMSG_ADD_IGNORE", { name: "Bram" });
  await ada.rejoin();
  await settle(game);
  expect(last(ada, "SMSG_IGNORE_LIST").ignored).toEqual([bram.player.guid]);
  await chat(game, bram, ChatType.Whisper, "Gold for sale", { recipient: "Ada" });
  await request(game, ada, "CMSG_CHAT_IGNORED", { sender: bram.player });
  expect(ada.chat()).not.toContain("Gold for sale");
  expect(bram.received("SMSG_MESSAGECHAT").map(({ type }) => type)).toEqual([ChatType.Ignored, ChatType.Ignored]);
  await request(game, bram, "CMSG_GROUP_INVITE", { name: "Ada" });
  expect(ada.received("SMSG_GROUP_INVITE")).toEqual([]);
  await request(game, ada, "CMSG_DEL_IGNORE", { guid: bram.player });
  await chat(game, bram, ChatType.Whisper, "Sorry", { recipient: "Ada" });
  expect(ada.chat()).toContain("Sorry");
});

starterTest("being away answers whispers, tags lines, follows to another map, and toggles", async (game) => {
  const [ada, bram] = await gather(game, {}, {});
  const flags = () => ada.player.get(Field.playerFlags) & (PlayerFlags.Afk | PlayerFlags.Dnd);
  await chat(game, ada, ChatType.Afk, "At tea");
  await chat(game, ada, ChatType.Say, "Mm.");
  expect(last(bram, "SMSG_MESSAGECHAT").tag).toBe(ChatTag.Afk);
  ada.player.teleport(FAR_AWAY);
  await settle(game);
  await chat(game, bram, ChatType.Whisper, "There?", { recipient: "Ada" });
  expect(last(bram, "SMSG_MESSAGECHAT")).toMatchObject({ type: ChatType.Afk, text: "At tea" });
  expect(flags()).toBe(PlayerFlags.Afk);
  await chat(game, ada, ChatType.Dnd, "");
  expect(flags()).toBe(PlayerFlags.Dnd);
  await chat(game, ada, ChatType.Dnd, "");
  await chat(game, bram, ChatType.Whisper, "There?", { recipient: "Ada" });
  expect([flags(), last(bram, "SMSG_MESSAGECHAT").type]).toEqual([0, ChatType.WhisperInform]);
});

starterTest("the other team hears words in their language, and no emotes", async (game) => {
  const [ada, orc] = await gather(game, {}, { race: Race.Orc });
  await standBy(game, orc, ada.player);
  await chat(game, ada, ChatType.Say, "Hail.");
  await chat(game, ada, ChatType.Emote, "plots.");
  expect(orc.received("SMSG_MESSAGECHAT").map(({ text, language }) => [text, language])).toEqual([["Hail.", 7]]);
  expect(ada.chat()).toContain("plots.");
});

starterTest("who finds one's own team by level, class, name and guild", async (game) => {
  const mage = { class: Class.Mage, at: FAR_AWAY, access: "gm" };
  const [ada, bram] = await gather(game, {}, mage, { name: "Grom", race: Race.Orc });
  await command(game, bram, ".level 20");
  await command(game, bram, ".guild create Bram Night Watch");
  async function who(client, search) {
    await request(game, client, "CMSG_WHO", { maxLevel: 100, raceMask: -1, classMask: -1, ...search });
    return last(client, "SMSG_WHO").players.map(({ name }) => name);
  }
  expect(await who(ada)).toEqual(["Ada", "Bram"]);
  expect(await who(bram)).toEqual(["Ada", "Bram", "Grom"]);
  for (const search of [{ minLevel: 2 }, { classMask: 1 << Class.Mage }, { name: "RAM" }, { words: ["x", "watch"] }]) {
    expect(await who(ada, search), JSON.stringify(search)).toEqual(["Bram"]);
  }
  expect(last(ada, "SMSG_WHO").players[0]).toMatchObject({ guild: "Night Watch", level: 20 });
  expect(await who(ada, { zones: [9999] })).toEqual([]);
});

starterTest("a roll is seen by the party alone, and inspecting needs nearness", async (game) => {
  const [ada, bram, other] = await gather(game, {}, { at: FAR_AWAY }, {});
  await request(game, ada, "CMSG_GROUP_INVITE", { name: "Bram" });
  await request(game, bram, "CMSG_GROUP_ACCEPT");
  await request(game, ada, "MSG_RANDOM_ROLL", { min: 5, max: 4 });
  await request(game, ada, "MSG_RANDOM_ROLL", { min: 5, max: 6 });
  expect([ada, bram, other].map((client) => client.received("MSG_RANDOM_ROLL").length)).toEqual([1, 1, 0]);
  expect(last(bram, "MSG_RANDOM_ROLL").roll).toBeBetween(5, 6);
  await chat(game, ada, ChatType.Party, "v\t1", { language: Language.Addon });
  expect(last(bram, "SMSG_MESSAGECHAT")).toMatchObject({ language: Language.Addon, text: "v\t1" });
  for (const distance of [9, 11]) {
    await standBy(game, other, ada.player, distance);
    await other.send("CMSG_INSPECT", { target: ada.player });
  }
  expect(other.received("SMSG_INSPECT")).toEqual([{ target: ada.player.guid }]);
});
