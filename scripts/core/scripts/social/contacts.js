// Friends and those ignored. Each is a saved record, and the realm holds the lists of those who are online.
/** @import { Collection, Guid, Member, Realm, Topic } from "realmsmith/host" */
/** @import { ServerMessages } from "realmsmith/protocol" */
import { collection, defineState, events, findCharacter, onRealmMessage, topic } from "realmsmith/host";
import { ChatType, FriendResult, FriendStatus } from "realmsmith/protocol";
import { absenceOf } from "./away.js";
import { mayApproach } from "./teams.js";

/** @typedef {"friends" | "ignored"} List */
/** @typedef {Record<List, Guid[]>} Contacts */

/** As many as the client has room for. */
const MOST = { friends: 50, ignored: 25 };
const { Self, Already, ListFull, Removed, IgnoreSelf, IgnoreAlready, IgnoreFull, IgnoreRemoved } = FriendResult;
const RESULTS = {
  friends: { unknown: FriendResult.NotFound, self: Self, already: Already, full: ListFull, removed: Removed },
  ignored: {
    unknown: FriendResult.IgnoreNotFound,
    self: IgnoreSelf,
    already: IgnoreAlready,
    full: IgnoreFull,
    removed: IgnoreRemoved,
  },
};

/** @type {Collection<{ owner: Guid, other: Guid, list: List }>} */
const records = collection("contacts", { indexes: ["owner", "other"] });
/** Only of those who have any. */
const online = defineState("contacts", { initial: { byOwner: /** @type {Record<Guid, Contacts>} */ ({}) } });
/** Goes through the world, so that it follows the messages with which that begins.
 * @type {Topic<NonNullable<ServerMessages["SMSG_FRIEND_LIST"] & ServerMessages["SMSG_IGNORE_LIST"]>>} */
const listsLoaded = topic("contacts.loaded");

/** Whether a character that is online ignores another.
 * @param {Realm} realm @param {Guid} listener @param {Guid} speaker */
export function ignores(realm, listener, speaker) {
  return online(realm).byOwner[listener]?.ignored.includes(speaker) ?? false;
}

/** @param {Realm} realm @param {Member} member */
function contactsOf(realm, { guid }) {
  const { byOwner } = online(realm);
  byOwner[guid] ??= { friends: [], ignored: [] };
  return byOwner[guid];
}

/** @param {Realm} realm @param {Guid} guid */
function describe(realm, guid) {
  const friend = realm.findMember(guid);
  if (!friend) return { guid, status: FriendStatus.Offline };
  const away = absenceOf(realm, friend)?.type;
  const status = away === ChatType.Afk ? FriendStatus.Afk : away ? FriendStatus.Dnd : FriendStatus.Online;
  return { guid, status, presence: { zone: friend.zone, level: friend.level, class: friend.class } };
}

/** @param {Realm} realm @param {Member} member */
function describeFriends(realm, member) {
  return (online(realm).byOwner[member.guid]?.friends ?? []).map((guid) => describe(realm, guid));
}

/** @param {Realm} realm @param {Member} member @param {List} list @param {{ guid: Guid, race: number }} other */
function findObstacle(realm, member, list, other) {
  const listed = contactsOf(realm, member)[list];
  if (other.guid === member.guid) return RESULTS[list].self;
  if (list === "friends" && !mayApproach(member, other)) return FriendResult.Enemy;
  if (listed.includes(other.guid)) return RESULTS[list].already;
  return listed.length >= MOST[list] ? RESULTS[list].full : null;
}

/** @param {Realm} realm @param {Member} member @param {List} list @param {string} name */
async function add(realm, member, list, name) {
  const other = await findCharacter(name);
  if (!member.exists) return;
  const refusal = other ? findObstacle(realm, member, list, other) : RESULTS[list].unknown;
  if (!other || refusal !== null) return member.send("SMSG_FRIEND_STATUS", { result: refusal ?? 0, guid: other?.guid });
  contactsOf(realm, member)[list].push(other.guid);
  const friend = describe(realm, other.guid);
  const added = friend.presence ? FriendResult.AddedOnline : FriendResult.AddedOffline;
  member.send("SMSG_FRIEND_STATUS", { ...friend, result: list === "friends" ? added : FriendResult.IgnoreAdded });
  await records.put(`${member.guid} ${list} ${other.guid}`, { owner: member.guid, other: other.guid, list });
}

/** @param {Realm} realm @param {Guid} owner @param {List} list @param {Guid} guid */
function strikeOff(realm, owner, list, guid) {
  const contacts = online(realm).byOwner[owner];
  if (!contacts?.[list].includes(guid)) return false;
  contacts[list] = contacts[list].filter((other) => other !== guid);
  realm.findMember(owner)?.send("SMSG_FRIEND_STATUS", { result: RESULTS[list].removed, guid });
  return true;
}

/** @param {Realm} realm @param {Member} member @param {List} list @param {Guid | null} guid */
async function remove(realm, member, list, guid) {
  if (guid && strikeOff(realm, member.guid, list, guid)) await records.delete(`${member.guid} ${list} ${guid}`);
}

/** @param {Realm} realm @param {Member} member @param {number} result */
function tellFriends(realm, { guid }, result) {
  const { byOwner } = online(realm);
  for (const owner of /** @type {Guid[]} */ (Object.keys(byOwner))) {
    if (byOwner[owner].friends.includes(guid)) {
      realm.findMember(owner)?.send("SMSG_FRIEND_STATUS", { ...describe(realm, guid), result });
    }
  }
}

onRealmMessage("CMSG_ADD_FRIEND", ({ realm, member, message }) => add(realm, member, "friends", message.name));
onRealmMessage("CMSG_ADD_IGNORE", ({ realm, member, message }) => add(realm, member, "ignored", message.name));
onRealmMessage("CMSG_DEL_FRIEND", ({ realm, member, message }) => remove(realm, member, "friends", message.guid));
onRealmMessage("CMSG_DEL_IGNORE", ({ realm, member, message }) => remove(realm, member, "ignored", message.guid));
onRealmMessage("CMSG_FRIEND_LIST", ({ realm, member }) => {
  member.send("SMSG_FRIEND_LIST", { friends: describeFriends(realm, member) });
});

// The client reports a line that it has hidden.
onRealmMessage("CMSG_CHAT_IGNORED", ({ realm, member, message: { sender } }) => {
  if (!sender || !ignores(realm, member.guid, sender)) return;
  realm
    .findMember(sender)
    ?.send("SMSG_MESSAGECHAT", { type: ChatType.Ignored, sender: member.guid, text: member.name });
});

events.playerEntered.add(({ player, login }) => {
  if (!login) return;
  player.send("SMSG_FRIEND_LIST");
  player.send("SMSG_IGNORE_LIST");
});

listsLoaded.onPlayer(({ player, data: { friends, ignored } }) => {
  player.send("SMSG_FRIEND_LIST", { friends });
  player.send("SMSG_IGNORE_LIST", { ignored });
});

events.memberOnline.add(async ({ realm, member }) => {
  tellFriends(realm, member, FriendResult.Online);
  const found = await records.find({ where: { owner: member.guid } });
  if (found.length === 0 || !member.exists) return;
  const contacts = contactsOf(realm, member);
  for (const { value } of found) contacts[value.list].push(value.other);
  listsLoaded.toPlayer(member.guid, { friends: describeFriends(realm, member), ignored: contacts.ignored });
});

events.memberOffline.add(({ realm, member }) => {
  delete online(realm).byOwner[member.guid];
  tellFriends(realm, member, FriendResult.Offline);
});

events.characterDeleted.add(async ({ realm, guid }) => {
  for (const side of ["owner", "other"]) {
    let found = await records.find({ where: { [side]: guid } });
    while (found.length > 0) {
      for (const { value } of found) strikeOff(realm, value.owner, value.list, value.other);
      await Promise.all(found.map(({ key }) => records.delete(key)));
      found = await records.find({ where: { [side]: guid } });
    }
  }
});
