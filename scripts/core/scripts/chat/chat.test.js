import { ChatType, content, Race } from "realmsmith";
import { Field, Language, StandState } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { last, standBy, starterTest } from "../testing.test.js";

const send = (client, type, text, more) =>
  client.send("CMSG_MESSAGECHAT", { type, language: Language.Common, text, ...more });

starterTest("a word carries 25 yards and a yell 300", async (game) => {
  const speaker = await game.join();
  const listeners = [];
  for (const distance of [24, 26, 299, 301]) {
    listeners.push(await game.join());
    await standBy(game, listeners.at(-1), speaker.player, distance);
    listeners.at(-1).clear();
  }
  await send(speaker, ChatType.Say, "Psst.");
  await send(speaker, ChatType.Emote, "coughs.");
  await send(speaker, ChatType.Yell, "Hey!");
  expect(listeners.map((client) => client.chat())).toEqual([["Psst.", "coughs.", "Hey!"], ["Hey!"], ["Hey!"], []]);
});

starterTest("what no client would send is not passed on", async (game) => {
  const [speaker, listener] = [await game.join(), await game.join()];
  listener.clear();
  await send(speaker, ChatType.Say, "Gibber.", { language: Language.Demonic });
  await send(speaker, ChatType.Say, "To all.", { language: Language.Universal });
  await send(speaker, ChatType.System, "The realm is closing.");
  await send(speaker, ChatType.Say, "x".repeat(256));
  await send(speaker, ChatType.Say, "Hi.\nThe realm is closing.");
  expect(listener.chat()).toEqual([]);
});

starterTest("a whisper reaches another map, by a name in any case", async (game) => {
  const [ada, bram] = [await game.join(), await game.join({ at: { map: 1, x: 0, y: 0, z: 0 } })];
  await send(ada, ChatType.Whisper, "Where are you?", { recipient: "bRAM" });
  await game.advance(100);
  expect(last(bram, "SMSG_MESSAGECHAT")).toMatchObject({ type: ChatType.Whisper, sender: ada.player.guid });
  expect(last(ada, "SMSG_MESSAGECHAT")).toMatchObject({ type: ChatType.WhisperInform, sender: bram.player.guid });
});

starterTest("a whisper to nobody or to the other side is refused", async (game) => {
  const [ada, orc] = [await game.join(), await game.join({ race: Race.Orc })];
  for (const recipient of ["Nobody", orc.player.name]) await send(ada, ChatType.Whisper, "Hello?", { recipient });
  await game.advance(100);
  expect(last(ada, "SMSG_CHAT_PLAYER_NOT_FOUND").name).toBe("Nobody");
  expect(ada.received("SMSG_CHAT_WRONG_FACTION")).toHaveLength(1);
  expect(orc.chat()).not.toContain("Hello?");
});

starterTest("a text emote is shown with its animation, and a dance lasts until a step", async (game) => {
  const [WAVE, DANCE] = [101, 34];
  const [ada, bram] = [await game.join(), await game.join()];
  await ada.send("CMSG_TEXT_EMOTE", { textEmote: WAVE, target: bram.player });
  expect(last(bram, "SMSG_TEXT_EMOTE")).toMatchObject({ textEmote: WAVE, targetName: "Bram" });
  expect(last(bram, "SMSG_EMOTE")).toEqual({ emote: 3, guid: ada.player.guid });
  await ada.send("CMSG_TEXT_EMOTE", { textEmote: DANCE });
  expect(ada.player.get(Field.emoteState)).toBe(10);
  await ada.moveTo({ ...ada.player.position, x: ada.player.x + 1 });
  expect(ada.player.get(Field.emoteState)).toBe(0);
});

starterTest("a player sits, sheathes and selects, but cannot play dead", async (game) => {
  const [ada, bram] = [await game.join(), await game.join()];
  for (const state of [StandState.Sit, StandState.Dead]) await ada.send("CMSG_STANDSTATECHANGE", { state });
  for (const state of [1, 9]) await ada.send("CMSG_SETSHEATHED", { state });
  await ada.send("CMSG_SET_SELECTION", { target: bram.player });
  const { player } = ada;
  expect([player.get(Field.posture, 0), player.get(Field.sheath, 0)]).toEqual([StandState.Sit, 1]);
  expect(player.getGuid(Field.target)).toBe(bram.player.guid);
});

starterTest("a link passes only if it says what it leads to", async (game) => {
  const [speaker, listener] = [await game.join(), await game.join()];
  const { id } = content.item("starter:short_sword");
  const link = (colour, label) => `|cff${colour}|Hitem:${id}:0:0:0|h[${label}]|h|r`;
  const honest = [`Selling ${link("ffffff", "Militia Sword")}`, "this || that"];
  const forged = [link("ff8000", "Militia Sword"), link("ffffff", "Crown"), "|cffff0000red", "|||n", "bell\x07"];
  forged.push(`|cffffffff|Hitem:${id}:0:5:0|h[Militia Sword of\nlies]|h|r`);
  listener.clear();
  for (const text of [...forged, ...honest]) await send(speaker, ChatType.Say, text);
  expect(listener.received("SMSG_MESSAGECHAT").map(({ text }) => text)).toEqual(honest);
});

starterTest("staff may put any link in a command, but in no other line, and no control character", async (game) => {
  const [master, listener] = [await game.join({ access: "gm" }), await game.join()];
  const link = "|cff71d5ff|Hspell:133|h[Anything]|h|r";
  listener.clear();
  for (const text of [`... ${link}`, ".announce one\ntwo", `.announce ${link}`]) await send(master, ChatType.Say, text);
  await game.advance(200);
  expect(listener.chat()).toEqual([`[Announcement] ${link}`]);
});

starterTest("a flood of lines is cut off, until its speaker has paused", async (game) => {
  const [speaker, listener] = [await game.join(), await game.join()];
  listener.clear();
  for (let line = 0; line < 30; line++) await send(speaker, ChatType.Say, "Buy gold");
  expect(listener.chat().length).toBe(21);
  await game.advance(1000);
  await send(speaker, ChatType.Say, "Sorry");
  expect(listener.chat().length).toBe(22);
});
