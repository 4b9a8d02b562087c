/** @import { Creature, Entity, Guid, Member, Player, Ref } from "realmsmith/host" */
/** @import { GossipOption } from "../creatures/events.js" */
import { content, extend } from "realmsmith/host";
import { giveExperience } from "../character/levels.js";
import { notify } from "../chat/speech.js";
import { revive } from "../death/dying.js";
import { leaveInstance } from "../instances/visits.js";
import { giveItems, reportLedgerFailure } from "../items/receiving.js";
import { row } from "../lib/rows.js";
import { showGossip } from "../npcs/gossip.js";
import { partyOf } from "../parties/membership.js";
import { giveHonor, honorRank } from "../pvp/honor.js";
import { creditEvent, creditKill } from "../quests/credit.js";
import { failQuest } from "../quests/failure.js";
import { findEntry, hasDone, isComplete } from "../quests/log.js";
import { acceptQuest } from "../quests/taking.js";
import { giveReputation } from "../reputation/gains.js";
import { standingWith } from "../reputation/standing.js";
import { learnSpell } from "../spells/book.js";

export class PlayerMethods {
  /** Shows a system line in the player's chat.
   * @this {Player} @param {string} text */
  notify(text) {
    notify(this, text);
  }

  /** Puts items in the player's bags, all or none, and says whether they fitted. The player is told either way.
   * @this {Player} @param {Ref} item @returns {boolean} */
  giveItem(item, count = 1) {
    const failure = giveItems(this, { reason: "script", give: [{ item, count }] }, "given");
    if (failure) reportLedgerFailure(this, failure);
    return failure === null;
  }

  /** Takes items from the player, all or none, and says whether there were enough.
   * @this {Player} @param {Ref} item @returns {boolean} */
  takeItem(item, count = 1) {
    return this.exchange({ reason: "script", take: [{ item, count }] }).failure === null;
  }

  /** Gives the player copper, or takes it if the amount is negative, and says whether that could be done.
   * @this {Player} @param {number} copper @returns {boolean} */
  giveMoney(copper) {
    return this.exchange({ reason: "script", money: copper }).failure === null;
  }

  /** Gives experience, and the levels that it leads to.
   * @this {Player} @param {number} amount */
  giveExperience(amount) {
    giveExperience(this, amount);
  }

  /** Teaches a spell. False if the player knows it, or another that has the same client spell.
   * @this {Player} @param {Ref} spell @returns {boolean} */
  learnSpell(spell) {
    return learnSpell(this, row("spell", spell));
  }

  /** Brings a dead player back to life on the spot, with a percentage of its health and mana.
   * @this {Player} */
  revive(percent = 100) {
    revive(this, Math.min(100, Math.max(1, percent)) / 100);
  }

  /** "active" while a quest is in the log, "complete" once it can be handed in, "rewarded" after that, or else "none".
   * @this {Player} @param {Ref} quest @returns {"none" | "active" | "complete" | "rewarded"} */
  questStatus(quest) {
    const found = row("quest", quest);
    if (findEntry(this, found.id)) return isComplete(this, found) ? "complete" : "active";
    return hasDone(this, found.id) ? "rewarded" : "none";
  }

  /** Puts a quest in the log if the player may take it, and says whether it did. Its escort and its
   * `start_script` begin only if there is a `giver`.
   * @this {Player} @param {Ref} quest @param {Entity | null} giver @returns {boolean} */
  startQuest(quest, giver = null) {
    return acceptQuest(this, row("quest", quest), giver);
  }

  /** Counts one creature of a kind as killed, for the player's quests.
   * @this {Player} @param {Ref} creature */
  creditKill(creature) {
    creditKill(this, content.id("creature", creature), null);
  }

  /** Meets the objective of a quest in the log that has `needs_event`.
   * @this {Player} @param {Ref} quest */
  creditEvent(quest) {
    creditEvent(this, row("quest", quest));
  }

  /** Fails a quest that is in the log.
   * @this {Player} @param {Ref} quest */
  failQuest(quest) {
    failQuest(this, row("quest", quest));
  }

  /** The player's standing with a faction: 0 is neutral, 3,000 friendly and 42,000 exalted.
   * @this {Player} @param {number} faction @returns {number} */
  reputation(faction) {
    return standingWith(this, row("faction", faction).id);
  }

  /** Raises or lowers the player's standing with a faction, and with those that it spills over to.
   * @this {Player} @param {number} faction @param {number} amount */
  giveReputation(faction, amount) {
    if (!Number.isInteger(amount))
      throw new TypeError(`giveReputation: the amount must be a whole number, not ${amount}`);
    giveReputation(this, row("faction", faction).id, amount);
  }

  /** The side that its race is on.
   * @this {Player} @returns {"alliance" | "horde"} */
  get team() {
    return row("race", this.race).team;
  }

  /** The guids of its party or raid, on any map or offline, with the leader first. Alone, it is a party of one.
   * @this {Player} @returns {Guid[]} */
  get partyGuids() {
    const { leader = this.guid, members = [] } = partyOf(this) ?? {};
    return [leader, ...members.map(({ guid }) => guid).filter((guid) => guid !== leader)];
  }

  /** Its rank, from 0 to 14.
   * @this {Player} @returns {number} */
  get honorRank() {
    return honorRank(this);
  }

  /** Adds to the honour of this week, without counting a kill.
   * @this {Player} @param {number} amount */
  giveHonor(amount) {
    if (!Number.isInteger(amount) || amount < 0)
      throw new RangeError(`giveHonor: the amount must be a whole number from 0 up, not ${amount}`);
    giveHonor(this, amount);
  }

  /** Sends a player who is in an instance back to where it left the open world.
   * @this {Player} */
  leaveInstance() {
    leaveInstance(this);
  }

  /** Shows a further page of a creature's gossip. A choice goes to its `onGossipSelect`.
   * @this {Player} @param {Creature} npc @param {Ref} npcText @param {GossipOption[]} options */
  showGossip(npc, npcText, options = []) {
    showGossip(this, npc, content.id("npcText", npcText), options);
  }
}

export class MemberMethods {
  /** Shows a system line in the member's chat.
   * @this {Member} @param {string} text */
  notify(text) {
    notify(this, text);
  }
}

extend("player", PlayerMethods);
extend("member", MemberMethods);
