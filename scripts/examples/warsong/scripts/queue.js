// The realm's side: who waits, who is called to which battle, and when a battle's world ends.
/** @import { Guid, Member, Realm, Topic } from "realmsmith/host" */
/** @import { Team } from "./gulch.js" */
import { command, content, defineState, MINUTE, now, realm, topic } from "realmsmith";
import { onRealmMessage } from "realmsmith/host";
import { BattleStage } from "realmsmith/protocol";
import {
  admitted,
  arrived,
  bracketOf,
  decided,
  departed,
  enrolling,
  GULCH,
  statusAsked,
  summoned,
  TEAM_SIZE,
  TEAMS,
} from "./gulch.js";

/** `group` is the guid of whoever signed it up. `battle` is an instance, or 0 while it waits.
 * @typedef {{ guid: Guid, group: Guid, team: Team, bracket: number, stage: number, battle: number, since: number }} Ticket */

const INVITATION_TIME = 2 * MINUTE;
const DESERTION_TIME = 15 * MINUTE;

/** Tickets are in the order of arrival. Nobody is online after a restart, so they are not saved. */
const queue = defineState("queue", {
  initial: { tickets: /** @type {Ticket[]} */ ([]), barredUntil: /** @type {Record<Guid, number>} */ ({}) },
});
/** Saved, so that the battles which a crash cuts short can be ended. */
const register = defineState("battles", {
  saved: true,
  initial: { fewest: 5, battles: /** @type {{ id: number, bracket: number, decided: boolean }[]} */ ([]) },
});

/** @type {Topic<{ fewest: number }>} */
const sizeSet = topic("sizeSet");

/** @param {Realm} self @param {Guid} guid */
function ticketOf(self, guid) {
  return queue(self).tickets.find((ticket) => ticket.guid === guid);
}

/** @param {Realm} self @param {Ticket} ticket */
function showTicket(self, { guid, bracket, battle, stage, since }) {
  if (stage === BattleStage.Fighting) return statusAsked.toPlayer(guid, { battle });
  const waited = now() - since;
  const expiresIn = Math.max(0, INVITATION_TIME - waited);
  self.findMember(guid)?.send("SMSG_BATTLEFIELD_STATUS", { map: GULCH, bracket, battle, stage, waited, expiresIn });
}

/** The longest waiting who fit into so many places, without splitting a group.
 * @param {Realm} self @param {number} bracket @param {Team} team @param {number} places */
function nextInLine(self, bracket, team, places) {
  const waiting = queue(self).tickets.filter((it) => it.battle === 0 && it.bracket === bracket && it.team === team);
  /** @type {Ticket[]} */
  const chosen = [];
  for (const group of new Set(waiting.map((ticket) => ticket.group))) {
    const together = waiting.filter((ticket) => ticket.group === group);
    if (chosen.length + together.length <= places) chosen.push(...together);
  }
  return chosen;
}

/** @param {Realm} self @param {{ id: number, bracket: number }} battle */
function fill(self, { id, bracket }) {
  for (const team of TEAMS) {
    const taken = queue(self).tickets.filter((ticket) => ticket.battle === id && ticket.team === team).length;
    for (const ticket of nextInLine(self, bracket, team, TEAM_SIZE - taken)) {
      Object.assign(ticket, { battle: id, stage: BattleStage.Invited, since: now() });
      self.after(`invitationLapses#${ticket.guid}`, INVITATION_TIME, ticket.guid);
      showTicket(self, ticket);
    }
  }
}

/** Fills the battles that are under way, and then opens as many as both sides can man.
 * @param {Realm} self @param {number} bracket */
function callUp(self, bracket) {
  const { battles, fewest } = register(self);
  for (const battle of battles) if (battle.bracket === bracket && !battle.decided) fill(self, battle);
  while (TEAMS.every((team) => nextInLine(self, bracket, team, TEAM_SIZE).length >= fewest)) {
    const battle = { id: self.createInstance(GULCH), bracket, decided: false };
    battles.push(battle);
    fill(self, battle);
  }
}

/** @param {Realm} self @param {Ticket | undefined} ticket */
function tearUp(self, ticket) {
  if (!ticket) return;
  const { guid, battle: id, bracket, stage } = ticket;
  const state = queue(self);
  const record = register(self);
  state.tickets = state.tickets.filter((other) => other !== ticket);
  self.stopTimer(`invitationLapses#${guid}`);
  self.leaveBattleRaid(guid);
  self.findMember(guid)?.send("SMSG_BATTLEFIELD_STATUS");
  if (stage === BattleStage.Fighting && record.battles.some((battle) => battle.id === id && !battle.decided)) {
    state.barredUntil[guid] = now() + DESERTION_TIME;
    self.after(`pardon#${guid}`, DESERTION_TIME, guid);
  }
  if (id && !state.tickets.some((other) => other.battle === id)) {
    record.battles = record.battles.filter((battle) => battle.id !== id);
    self.endInstance(id);
  }
  callUp(self, bracket);
}

/** @param {Member} member */
function teamOf(member) {
  return content.race(member.race)?.team ?? "alliance";
}

/** @param {Realm} self @param {Member[]} members */
function refusal(self, members) {
  const [leader] = members;
  if (members.length > TEAM_SIZE) return `At most ${TEAM_SIZE} can sign up together.`;
  for (const member of members) {
    const { guid, name, level } = member;
    if (bracketOf(level) < 0) return `${name} is too young for Warsong Gulch.`;
    if (bracketOf(level) !== bracketOf(leader.level) || teamOf(member) !== teamOf(leader)) {
      return `${name} cannot fight in the same battle as you.`;
    }
    if (ticketOf(self, guid)) return `${name} has signed up already.`;
    if (queue(self).barredUntil[guid] > now()) return `${name} has deserted a battle, and must wait.`;
  }
  return null;
}

enrolling.onRealm(({ realm: self, data: { guids } }) => {
  const members = guids.flatMap((guid) => self.findMember(guid) ?? []);
  const [leader] = members;
  if (leader?.guid !== guids[0]) return;
  const reason = refusal(self, members);
  if (reason) return leader.notify(reason);
  const terms = { group: leader.guid, team: teamOf(leader), bracket: bracketOf(leader.level) };
  for (const member of members) {
    const ticket = { ...terms, guid: member.guid, stage: BattleStage.Queued, battle: 0, since: now() };
    queue(self).tickets.push(ticket);
    showTicket(self, ticket);
    if (members.length > 1) member.send("SMSG_GROUP_JOINED_BATTLEGROUND", { result: GULCH });
  }
  callUp(self, terms.bracket);
});

onRealmMessage("CMSG_BATTLEFIELD_PORT", ({ realm: self, member, message: { map, enter } }) => {
  const ticket = ticketOf(self, member.guid);
  if (map !== GULCH || !ticket || ticket.stage === BattleStage.Fighting) return;
  if (!enter) tearUp(self, ticket);
  else if (ticket.stage === BattleStage.Invited) summoned.toPlayer(member.guid, { battle: ticket.battle });
});

onRealmMessage("CMSG_BATTLEFIELD_STATUS", ({ realm: self, member }) => {
  const ticket = ticketOf(self, member.guid);
  if (ticket) showTicket(self, ticket);
});

arrived.onRealm(({ realm: self, data: { guid, battle } }) => {
  const [ticket, member] = [ticketOf(self, guid), self.findMember(guid)];
  const isOpen = register(self).battles.some(({ id, decided }) => id === battle && !decided);
  if (!member || ticket?.battle !== battle || !isOpen) return admitted.toPlayer(guid, { battle, bracket: null });
  ticket.stage = BattleStage.Fighting;
  self.stopTimer(`invitationLapses#${guid}`);
  self.joinBattleRaid(member, `warsong ${battle} ${ticket.team}`);
  admitted.toPlayer(guid, { battle, bracket: ticket.bracket });
});

departed.onRealm(({ realm: self, data: { guid, battle } }) => {
  const ticket = ticketOf(self, guid);
  if (ticket?.battle === battle) tearUp(self, ticket);
});

decided.onRealm(({ realm: self, data }) => {
  const battle = register(self).battles.find(({ id }) => id === data.battle);
  if (!battle) return;
  battle.decided = true;
  // Those who were still on their way keep their place in the queue.
  for (const ticket of queue(self).tickets) {
    if (ticket.battle !== battle.id || ticket.stage !== BattleStage.Invited) continue;
    Object.assign(ticket, { battle: 0, stage: BattleStage.Queued });
    self.stopTimer(`invitationLapses#${ticket.guid}`);
    showTicket(self, ticket);
  }
  callUp(self, battle.bracket);
});

realm({
  onStart({ self }) {
    for (const { id } of register(self).battles.splice(0)) self.endInstance(id);
  },
  onOffline: ({ self, member }) => tearUp(self, ticketOf(self, member.guid)),
  timers: {
    invitationLapses: ({ self, data: guid }) => tearUp(self, ticketOf(self, guid)),
    pardon: ({ self, data: guid }) => delete queue(self).barredUntil[guid],
  },
});

sizeSet.onRealm(({ realm: self, data }) => {
  register(self).fewest = data.fewest;
  for (const bracket of new Set(queue(self).tickets.map((ticket) => ticket.bracket))) callUp(self, bracket);
});

command("warsong", {
  args: "PLAYERS",
  help: "Sets how many each side needs for a battle in Warsong Gulch.",
  run({ player, args }) {
    const fewest = Number(args[0]);
    if (!Number.isInteger(fewest) || fewest < 1 || fewest > TEAM_SIZE)
      return player.notify(`Give a number from 1 to ${TEAM_SIZE}.`);
    sizeSet.toRealm({ fewest });
    player.notify(`A battle now needs ${fewest} on each side.`);
  },
});
