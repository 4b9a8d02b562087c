// Handing a charter in. Only the realm knows whether the name, and those who signed, are still free.
/** @import { Guid, Topic } from "realmsmith/host" */
/** @import { Signature } from "./charters.js" */
import { findCharacter, onMessage, topic } from "realmsmith/host";
import { GuildCommand, GuildResult, NpcFlags, PetitionResult } from "realmsmith/protocol";
import { findNpc } from "../npcs/interaction.js";
import { foundGuild } from "./changes.js";
import { findCharter, petition, termsFor } from "./charters.js";
import { guildOf, guildsLoaded } from "./register.js";
import { answer } from "./requests.js";

/** The request names no registrar, so one is looked for within this many yards. */
const SEARCH_RADIUS = 15;

/** @type {Topic<{ leader: Guid, name: string, signatures: Signature[], needed: number }>} */
const handedIn = topic("guild.handedIn");
/** `lapsed` are signers who have joined another guild, or are no more. @type {Topic<{ result: number, lapsed: Guid[] }>} */
const judged = topic("guild.judged");

onMessage("CMSG_TURN_IN_PETITION", ({ player, message }) => {
  const near = findCharter(player, message.charter) ? player.world.unitsNear(player, SEARCH_RADIUS) : [];
  if (!near.some((unit) => findNpc(player, unit, NpcFlags.Petitioner))) return;
  const { name, signatures } = petition(player);
  handedIn.toRealm({ leader: player.guid, name, signatures, needed: termsFor(player).signatures });
});

handedIn.onRealm(async ({ realm, data: { leader: guid, name, signatures, needed } }) => {
  await guildsLoaded();
  const found = await Promise.all(signatures.map((signature) => findCharacter(signature.name)));
  const leader = realm.findMember(guid);
  if (!leader) return;
  if (guildOf(guid)) return judged.toPlayer(guid, { result: PetitionResult.AlreadyInGuild, lapsed: [] });
  const signers = found.flatMap((who, index) =>
    who?.guid === signatures[index].guid && !guildOf(who.guid) ? who : [],
  );
  const lapsed = signatures
    .map((signature) => signature.guid)
    .filter((one) => !signers.some((who) => who.guid === one));
  if (signers.length < needed) return judged.toPlayer(guid, { result: PetitionResult.NeedMore, lapsed });
  const result = foundGuild(realm, name, leader, signers);
  answer(leader, result, name, GuildCommand.Create);
  if (result !== GuildResult.Success) return;
  judged.toPlayer(guid, { result: PetitionResult.Ok, lapsed });
  for (const signer of signers) {
    const member = realm.findMember(signer.guid);
    if (member) answer(member, GuildResult.Success, name, GuildCommand.Founder);
  }
});

judged.onPlayer(({ player, data: { result, lapsed } }) => {
  const held = petition(player);
  held.signatures = held.signatures.filter(({ guid }) => !lapsed.includes(guid));
  player.send("SMSG_TURN_IN_PETITION_RESULTS", { result });
  if (result !== PetitionResult.Ok) return;
  const charter = findCharter(player, held.charter);
  if (charter) player.exchange({ reason: "charter", take: [{ item: charter }] });
  Object.assign(held, { charter: null, name: "", signatures: [] });
});
