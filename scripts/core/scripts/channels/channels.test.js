import { ChatType, Race } from "realmsmith";
import { ChannelFlags, ChannelMemberFlags, ChannelNotice, Language } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { chat, FAR_AWAY, gather, lastNamed, request, settle } from "../social/testing.test.js";
import { last, starterTest } from "../testing.test.js";

const channel = "Den";
const notice = (client) => lastNamed(client, "SMSG_CHANNEL_NOTIFY", "notice", ChannelNotice);

/** Sends a request about the channel, and returns the last notice that came of it. */
async function ask(game, client, verb, more) {
  client.clear();
  await request(game, client, `CMSG_${verb}`, { channel, ...more });
  return notice(client);
}

async function den(game, ...options) {
  const clients = await gather(game, ...options);
  for (const client of clients) await ask(game, client, "JOIN_CHANNEL");
  for (const client of clients) client.clear();
  return clients;
}

starterTest("a channel spans maps but not teams, and skips those who ignore the speaker", async (game) => {
  const [ada, bram, orc, deaf] = await den(game, {}, { at: FAR_AWAY }, { race: Race.Orc }, {});
  await request(game, deaf, "CMSG_ADD_IGNORE", { name: "Ada" });
  await chat(game, ada, ChatType.Channel, "Hello.", { channel: "dEN" });
  await chat(game, ada, ChatType.Channel, "Gibber.", { channel, language: Language.Demonic });
  expect([bram.chat(), orc.chat(), deaf.chat()]).toEqual([["Hello."], [], []]);
  expect(last(bram, "SMSG_MESSAGECHAT")).toMatchObject({ channel, sender: ada.player.guid });
  expect(await ask(game, bram, "LEAVE_CHANNEL")).toBe("YouLeft");
  expect(notice(ada)).toBe("Left");
  await chat(game, bram, ChatType.Channel, "Still here?", { channel });
  expect([notice(bram), ada.chat().includes("Still here?")]).toEqual(["NotMember", false]);
});

starterTest("a built-in channel has no owner, password or announcements, and names are checked", async (game) => {
  const [ada, bram] = await gather(game, {}, {});
  const trade = { channel: "Trade - City" };
  await ask(game, ada, "JOIN_CHANNEL", { ...trade, password: "mine" });
  expect(await ask(game, bram, "JOIN_CHANNEL", trade)).toBe("YouJoined");
  expect(ada.received("SMSG_CHANNEL_NOTIFY").map(({ flags }) => flags & ChannelFlags.Trade)).toEqual([4]);
  expect(await ask(game, ada, "CHANNEL_KICK", { ...trade, name: "Bram" })).toBe("NotModerator");
  for (const name of ["", "1st", "a|cffff0000b"]) {
    expect(await ask(game, ada, "JOIN_CHANNEL", { channel: name }), name).toBe("InvalidName");
  }
  for (let count = 0; count < 16; count++) await ada.send("CMSG_JOIN_CHANNEL", { channel: `Room${count}` });
  expect(notice(ada)).toBe("Throttled");
});

starterTest("passwords and bans keep people out, until the channel empties", async (game) => {
  const [ada, bram] = await den(game, {}, {});
  expect(await ask(game, bram, "CHANNEL_PASSWORD", { password: "x" })).toBe("NotModerator");
  expect(await ask(game, ada, "CHANNEL_PASSWORD", { password: "swordfish" })).toBe("PasswordChanged");
  expect(await ask(game, ada, "CHANNEL_BAN", { name: "bram" })).toBe("PlayerBanned");
  expect(await ask(game, ada, "CHANNEL_INVITE", { name: "Bram" })).toBe("PlayerInviteBanned");
  expect(await ask(game, bram, "JOIN_CHANNEL", { password: "swordfish" })).toBe("Banned");
  await bram.leave();
  expect(await ask(game, ada, "CHANNEL_UNBAN", { name: "Bram" })).toBe("PlayerUnbanned");
  await bram.rejoin();
  expect([await ask(game, ada, "CHANNEL_INVITE", { name: "Bram" }), notice(bram)]).toEqual(["PlayerInvited", "Invite"]);
  expect(await ask(game, bram, "JOIN_CHANNEL")).toBe("WrongPassword");
  expect(await ask(game, bram, "JOIN_CHANNEL", { password: "swordfish" })).toBe("YouJoined");
  expect(await ask(game, ada, "CHANNEL_KICK", { name: "Bram" })).toBe("PlayerKicked");
  await ask(game, ada, "LEAVE_CHANNEL");
  expect(await ask(game, bram, "JOIN_CHANNEL")).toBe("ModeChange");
});

starterTest("moderators silence others but not the owner, whose place is inherited", async (game) => {
  const [ada, bram, third] = await den(game, {}, {}, { name: "Cole" });
  async function isHeard(client) {
    ada.clear();
    await chat(game, client, ChatType.Channel, "Testing.", { channel });
    return ada.chat().length > 0;
  }
  await ask(game, ada, "CHANNEL_MODERATOR", { name: "Bram" });
  for (const verb of ["CHANNEL_KICK", "CHANNEL_MUTE"])
    expect(await ask(game, bram, verb, { name: "Ada" })).toBe("NotOwner");
  expect(await ask(game, bram, "CHANNEL_SET_OWNER", { name: "Bram" })).toBe("NotOwner");
  await ask(game, bram, "CHANNEL_MUTE", { name: "Cole" });
  expect([await isHeard(third), notice(third)]).toEqual([false, "Muted"]);
  await ask(game, bram, "CHANNEL_UNMUTE", { name: "Cole" });
  expect(await isHeard(third)).toBe(true);
  expect(await ask(game, bram, "CHANNEL_MODERATE")).toBe("ModerationOn");
  expect([await isHeard(third), await isHeard(bram)]).toEqual([false, true]);
  await ask(game, ada, "CHANNEL_UNMODERATOR", { name: "Bram" });
  expect(await ask(game, ada, "CHANNEL_ANNOUNCEMENTS")).toBe("AnnouncementsOff");
  expect(await ask(game, ada, "CHANNEL_SET_OWNER", { name: "Cole" })).toBe("OwnerChanged");
  await third.leave();
  await settle(game);
  await ask(game, bram, "CHANNEL_OWNER");
  expect(last(bram, "SMSG_CHANNEL_NOTIFY").name).toBe("Ada");
  await ask(game, bram, "CHANNEL_LIST");
  const { Owner, Moderator } = ChannelMemberFlags;
  expect(last(bram, "SMSG_CHANNEL_LIST").members.map(({ flags }) => flags)).toEqual([Owner | Moderator, 0]);
});
