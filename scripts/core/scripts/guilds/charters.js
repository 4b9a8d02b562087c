// Buying a charter and gathering signatures. They are saved with the owner, as the charter is.
/** @import { Creature, Guid, GuidLike, Hook, Item, Player } from "realmsmith/host" */
import { content, defineState, hook, onMessage } from "realmsmith/host";
import { BuyFailure, Field, GuildCommand, GuildResult, NpcFlags, PetitionResult } from "realmsmith/protocol";
import { giveItems, reportLedgerFailure } from "../items/receiving.js";
import { GossipIcon, gossipService } from "../npcs/gossip.js";
import { findNpc } from "../npcs/interaction.js";
import { teamOf } from "../social/teams.js";
import { findSeen, isPlayer } from "../units/kinds.js";
import { membership } from "./membership.js";
import { isGuildName, isNameTaken } from "./register.js";
import { answer } from "./requests.js";

/** @typedef {{ guid: Guid, name: string, account: number }} Signature */

const CHARTER = 5863;
/** The client's window has no more lines. */
const MOST_SIGNATURES = 9;

/** Change what a charter costs, in copper, or how many must sign it, up to nine.
 * @type {Hook<{ player: Player, price: number, signatures: number }>} */
export const charterTerms = hook("guild.charterTerms");

export const petition = defineState("petition", {
  saved: true,
  initial: { charter: /** @type {Guid | null} */ (null), name: "", signatures: /** @type {Signature[]} */ ([]) },
});
/** Whose charter a player has last been shown. */
const offer = defineState("petitionOffer", { initial: { owner: /** @type {Player | null} */ (null) } });

/** @param {Player} player */
export function termsFor(player) {
  const terms = { player, price: 1000, signatures: MOST_SIGNATURES };
  charterTerms.run(terms);
  return { price: terms.price, signatures: Math.min(terms.signatures, MOST_SIGNATURES) };
}

/** A player's own charter, if it still has that and a request names it.
 * @param {Player} player @param {GuidLike} guid */
export function findCharter(player, guid) {
  return guid && guid === petition(player).charter ? player.findItem(guid) : null;
}

/** The client reads this from the charter's first enchantment. @param {Item} charter */
function petitionNumber(charter) {
  return Number.parseInt(charter.guid.slice(-7), 16);
}

/** @param {Player} player @param {GuidLike} guid */
function findOffered(player, guid) {
  const { owner } = offer(player);
  return owner?.exists ? findCharter(owner, guid) : null;
}

/** @param {Player} viewer @param {Item} charter */
function showSignatures(viewer, charter) {
  const { owner } = charter;
  const signatures = petition(owner).signatures.map(({ guid }) => ({ signer: guid }));
  viewer.send("SMSG_PETITION_SHOW_SIGNATURES", { charter, owner, petition: petitionNumber(charter), signatures });
}

/** @param {Player} player @param {Creature} npc */
function showCharters(player, npc) {
  const display = content.item(CHARTER)?.display;
  const offers = display === undefined ? [] : [{ index: 1, item: CHARTER, display, price: termsFor(player).price }];
  player.send("SMSG_PETITION_SHOWLIST", { npc, offers });
}

/** Whether a guild could have a name, and the player is still there. If not, it is told.
 * @param {Player} player @param {string} name */
async function isAvailable(player, name) {
  const valid = isGuildName(name);
  const taken = valid && (await isNameTaken(name));
  if (!player.exists) return false;
  if (taken || !valid)
    answer(player, taken ? GuildResult.NameExists : GuildResult.NameInvalid, name, GuildCommand.Create);
  return valid && !taken;
}

/** @param {Player} signer @param {Player} owner @returns {number} A PetitionResult. */
function judgeSigner(signer, owner) {
  if (signer.account === owner.account) return PetitionResult.CantSignOwn;
  if (membership(signer).id) return PetitionResult.AlreadyInGuild;
  const signed = petition(owner).signatures.some(({ account }) => account === signer.account);
  return signed ? PetitionResult.AlreadySigned : PetitionResult.Ok;
}

gossipService("petition", {
  flag: NpcFlags.Petitioner,
  icon: GossipIcon.Chat,
  text: "How do I form a guild?",
  serve: showCharters,
});

onMessage("CMSG_PETITION_SHOWLIST", ({ player, message }) => {
  const npc = findNpc(player, message.npc, NpcFlags.Petitioner);
  if (npc) showCharters(player, npc);
});

onMessage("CMSG_PETITION_BUY", async ({ player, message: { npc, name } }) => {
  if (!content.item(CHARTER) || !findNpc(player, npc, NpcFlags.Petitioner) || !(await isAvailable(player, name)))
    return;
  if (membership(player).id) return answer(player, GuildResult.YouAreInGuild, "", GuildCommand.Create);
  if (findCharter(player, petition(player).charter)) return reportLedgerFailure(player, "tooMany");
  const purchase = { reason: "charter", money: -termsFor(player).price, give: [{ item: CHARTER }] };
  const failure = giveItems(player, purchase, "given", (charter) => {
    charter.set(Field.itemEnchantments, petitionNumber(charter));
    Object.assign(petition(player), { charter: charter.guid, name, signatures: [] });
  });
  if (failure === "noMoney") player.send("SMSG_BUY_FAILED", { npc, item: CHARTER, reason: BuyFailure.NotEnoughMoney });
  else if (failure) reportLedgerFailure(player, failure);
});

onMessage("MSG_PETITION_RENAME", async ({ player, message: { charter, name } }) => {
  if (!findCharter(player, charter) || !(await isAvailable(player, name)) || !findCharter(player, charter)) return;
  petition(player).name = name;
  player.send("MSG_PETITION_RENAME", { charter, name });
});

onMessage("CMSG_PETITION_SHOW_SIGNATURES", ({ player, message }) => {
  const charter = findCharter(player, message.charter);
  if (charter) showSignatures(player, charter);
});

onMessage("CMSG_PETITION_QUERY", ({ player, message }) => {
  const charter = findCharter(player, message.charter) ?? findOffered(player, message.charter);
  if (!charter) return;
  const { owner } = charter;
  const { signatures } = termsFor(owner);
  player.send("SMSG_PETITION_QUERY_RESPONSE", {
    petition: petitionNumber(charter),
    owner,
    name: petition(owner).name,
    fewestSignatures: signatures,
    mostSignatures: MOST_SIGNATURES,
  });
});

onMessage("CMSG_OFFER_PETITION", ({ player, message }) => {
  const [charter, target] = [findCharter(player, message.charter), findSeen(player, message.target)];
  if (!charter || !isPlayer(target)) return;
  if (teamOf(target) !== teamOf(player)) return answer(player, GuildResult.NotAllied, "", GuildCommand.Create);
  if (membership(target).id) return answer(player, GuildResult.AlreadyInGuild, target.name);
  offer(target).owner = player;
  showSignatures(target, charter);
});

onMessage("CMSG_PETITION_SIGN", ({ player, message }) => {
  const charter = findOffered(player, message.charter);
  if (!charter) return;
  const { owner } = charter;
  const { signatures } = petition(owner);
  const outcome = { charter, signer: player, result: judgeSigner(player, owner) };
  if (outcome.result !== PetitionResult.Ok) return player.send("SMSG_PETITION_SIGN_RESULTS", outcome);
  if (signatures.length >= MOST_SIGNATURES) return;
  signatures.push({ guid: player.guid, name: player.name, account: player.account });
  for (const party of [player, owner]) party.send("SMSG_PETITION_SIGN_RESULTS", outcome);
});

onMessage("MSG_PETITION_DECLINE", ({ player, message }) => {
  const charter = findOffered(player, message.charter);
  if (!charter) return;
  offer(player).owner = null;
  charter.owner.send("MSG_PETITION_DECLINE", { player });
});
