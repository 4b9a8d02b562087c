// Keeps the party frames of members who are out of sight up to date, on whatever map they are.
/** @import { Guid, Player, Topic, Unit } from "realmsmith/host" */
import { defineState, onRealmMessage, topic } from "realmsmith/host";
import { Field, MemberFields, MemberStatus, PlayerFlags, UnitFlags } from "realmsmith/protocol";
import { nameOf } from "../chat/speech.js";
import { SECOND } from "../lib/time.js";
import { sessionTimers } from "../lib/timers.js";
import { commandedBy } from "../pets/minions.js";
import { recordOf } from "../pets/records.js";
import { aurasOn } from "../spells/aura.js";
import { findSeen } from "../units/kinds.js";
import { isAlive, isGhost } from "../units/life.js";
import { maxPower, power, powerType } from "../units/power.js";
import { partyAsked, partyChanged, partyOf, seatOf } from "./membership.js";
import { findParty } from "./roster.js";

/** By the name of a MemberField, the part of the message that it stands for.
 * @typedef {Partial<Record<keyof typeof MemberFields, object>>} Parts */

const PACE = 2 * SECOND;
const BUFF_SLOTS = 32;
const LARGEST = 0xffff;

/** @type {Topic<{ to: Guid[], stats: object, full: boolean }>} */
const statsTold = topic("party.stats");
/** @type {Topic<{ asker: Guid }>} */
const statsAsked = topic("party.statsAsked");

/** Who was last told, and each part as they have it. */
const reported = defineState("partyStats", {
  initial: { to: /** @type {Guid[]} */ ([]), parts: /** @type {Record<string, string>} */ ({}) },
});

/** @param {Player} player */
function statusOf(player) {
  const flags = player.get(Field.playerFlags);
  return (
    MemberStatus.Online |
    (isAlive(player) ? 0 : isGhost(player) ? MemberStatus.Ghost : MemberStatus.Dead) |
    (player.get(Field.unitFlags) & UnitFlags.Pvp ? MemberStatus.Pvp : 0) |
    (flags & PlayerFlags.FreeForAll ? MemberStatus.PvpFfa : 0) |
    (flags & PlayerFlags.Afk ? MemberStatus.Afk : 0) |
    (flags & PlayerFlags.Dnd ? MemberStatus.Dnd : 0)
  );
}

/** Empty slots are listed too, so that the client clears them.
 * @param {Unit} unit @param {number} first @param {number} count */
function auraSlots(unit, first, count) {
  const spells = Array(count).fill(0);
  for (const { slot } of aurasOn(unit)) {
    if (slot >= first && slot < first + count) spells[slot - first] = unit.get(Field.auras, slot);
  }
  return { slots: 2 ** count - 1, spells };
}

/** @param {Unit} unit */
function vitalsOf(unit) {
  const type = powerType(unit);
  return {
    health: Math.min(unit.health, LARGEST),
    maxHealth: Math.min(unit.maxHealth, LARGEST),
    type,
    power: Math.min(power(unit, type), LARGEST),
    maxPower: Math.min(maxPower(unit, type), LARGEST),
    buffs: auraSlots(unit, 0, BUFF_SLOTS),
    debuffs: auraSlots(unit, BUFF_SLOTS, BUFF_SLOTS / 2),
  };
}

/** @param {Player} player @returns {Parts} */
function petParts(player) {
  const pet = commandedBy(player);
  if (!pet) return { Pet: { pet: null } };
  const vitals = vitalsOf(pet);
  return {
    Pet: { pet: pet.guid },
    PetName: { petName: recordOf(pet)?.name ?? nameOf(pet) },
    PetDisplay: { petDisplay: pet.display },
    PetHealth: { petHealth: vitals.health },
    PetMaxHealth: { petMaxHealth: vitals.maxHealth },
    PetPowerType: { petPowerType: vitals.type },
    PetPower: { petPower: vitals.power },
    PetMaxPower: { petMaxPower: vitals.maxPower },
    PetBuffs: { petBuffs: vitals.buffs },
    PetDebuffs: { petDebuffs: vitals.debuffs },
  };
}

/** @param {Player} player @returns {Parts} */
function partsOf(player) {
  const vitals = vitalsOf(player);
  return {
    Status: { status: statusOf(player) },
    Health: { health: vitals.health },
    MaxHealth: { maxHealth: vitals.maxHealth },
    PowerType: { powerType: vitals.type },
    Power: { power: vitals.power },
    MaxPower: { maxPower: vitals.maxPower },
    Level: { level: player.level },
    Zone: { zone: player.zone },
    Position: { x: Math.round(player.x), y: Math.round(player.y) },
    Buffs: { buffs: vitals.buffs },
    Debuffs: { debuffs: vitals.debuffs },
    ...petParts(player),
  };
}

/** @param {Player} player @param {Guid[]} to @param {[string, object][]} parts @param {boolean} full */
function tell({ guid }, to, parts, full) {
  const stats = { guid, fields: 0 };
  for (const [name, part] of parts) {
    stats.fields |= MemberFields[/** @type {keyof Parts} */ (name)];
    Object.assign(stats, part);
  }
  if (stats.fields) statsTold.toRealm({ to, stats, full });
}

/** Sends what has changed, or all of it if somebody has just lost sight of the player.
 * @param {Player} player */
function report(player) {
  const state = reported(player);
  const distant = (partyOf(player)?.members ?? [])
    .map(({ guid }) => guid)
    .filter((guid) => {
      const member = /** @type {Player | null} */ (player.world.find(guid));
      return !member || !findSeen(member, player);
    });
  const before = distant.every((guid) => state.to.includes(guid)) ? state.parts : {};
  Object.assign(state, { to: distant, parts: {} });
  if (distant.length === 0) return;
  const parts = Object.entries(partsOf(player));
  for (const [name, part] of parts) state.parts[name] = JSON.stringify(part);
  const changed = parts.filter(([name]) => state.parts[name] !== before[name]);
  tell(player, distant, changed, false);
}

sessionTimers("player", { partyStats: ({ self }) => report(self) });

// The realm tells every member its party anew on each map, so this also starts the timer there.
partyChanged.add(({ player }) => {
  if (!partyOf(player)) player.stopTimer("partyStats");
  else if (player.timeLeft("partyStats") === null) player.every("partyStats", PACE);
});

statsAsked.onPlayer(({ player, data: { asker } }) => tell(player, [asker], Object.entries(partsOf(player)), true));

statsTold.onRealm(({ realm, data: { to, stats, full } }) => {
  const name = full ? "SMSG_PARTY_MEMBER_STATS_FULL" : "SMSG_PARTY_MEMBER_STATS";
  for (const guid of to) realm.findMember(guid)?.send(name, stats);
});

onRealmMessage("CMSG_REQUEST_PARTY_MEMBER_STATS", ({ realm, member, message: { guid } }) => {
  const party = findParty(realm, member.guid);
  // A stranger's whereabouts are nobody's business.
  if (guid && party && seatOf(party, guid) && realm.findMember(guid)) statsAsked.toPlayer(guid, { asker: member.guid });
  else member.send("SMSG_PARTY_MEMBER_STATS_FULL", { guid, fields: MemberFields.Status, status: 0 });
});

// One who logs in has missed the changes so far.
partyAsked.onRealm(({ realm, data: { guid: asker, login } }) => {
  for (const { guid } of (login && findParty(realm, asker)?.members) || []) {
    if (guid !== asker) statsAsked.toPlayer(guid, { asker });
  }
});
