// Need and greed. The rolls begin when a member first opens the loot.
/** @import { Entity, Guid } from "realmsmith/host" */
/** @import { Drop, Loot } from "./looting.js" */
import { behavior, content, defineState, onMessage } from "realmsmith/host";
import { LootAccess, RollVote } from "realmsmith/protocol";
import { reportLedgerFailure } from "../items/receiving.js";
import { unmetRequirement } from "../items/requirements.js";
import { roll } from "../lib/random.js";
import { MINUTE } from "../lib/time.js";
import { isPlayer } from "../units/kinds.js";
import { departing } from "../units/removal.js";
import { held, isMeantFor, ownersOf } from "./looting.js";
import { lootChanged, lootOpening, takeDrop } from "./window.js";

/** A vote is a RollVote, or null until it is cast. @typedef {Record<Guid, number | null>} Votes */

const VOTING_TIME = MINUTE;
const HIGHEST_ROLL = 100;
/** By RollVote, the pair of numbers by which the client knows a choice from a throw of the dice. */
const CHOICES = {
  [RollVote.Pass]: { roll: 128, vote: 128 },
  [RollVote.Need]: { roll: 0, vote: 0 },
  [RollVote.Greed]: { roll: 128, vote: 2 },
};

const ballots = defineState("lootBallots", { initial: { bySlot: /** @type {Record<number, Votes>} */ ({}) } });

/** @param {Drop} drop */
function prizeOf({ item, property }) {
  return { item, randomProperty: property };
}

/** @param {Entity} source @param {Votes} votes */
function votersIn(source, votes) {
  return /** @type {Guid[]} */ (Object.keys(votes)).map((guid) => source.world.find(guid)).filter(isPlayer);
}

/** @param {Entity} source @param {Loot} loot @param {number} slot */
function callVote(source, loot, slot) {
  const drop = loot.drops[slot];
  const template = content.item(drop.item);
  const voters = ownersOf(loot, source).filter((owner) => {
    return (
      isMeantFor(owner, drop, source) && !(loot.usersFirst && template && unmetRequirement(owner, template) !== null)
    );
  });
  if (voters.length < 2) {
    Object.assign(drop, { access: LootAccess.AllowLoot, winner: voters[0]?.guid ?? null });
    return lootChanged.run({ source, loot }, source.kind);
  }
  ballots(source).bySlot[slot] = Object.fromEntries(voters.map(({ guid }) => [guid, null]));
  source.after(`lootBallot#${slot}`, VOTING_TIME, slot);
  for (const voter of voters)
    voter.send("SMSG_LOOT_START_ROLL", { source, slot, prize: prizeOf(drop), timeout: VOTING_TIME });
}

/** Those who need roll, or else the greedy. A prize that does not fit its winner's bags waits on the source.
 * @param {Entity} source @param {number} slot */
function countVotes(source, slot) {
  const votes = ballots(source).bySlot[slot];
  delete ballots(source).bySlot[slot];
  source.stopTimer(`lootBallot#${slot}`);
  const { loot } = held(source);
  const drop = loot?.drops[slot];
  if (!votes || !drop) return;
  const voters = votersIn(source, votes);
  const vote = voters.some(({ guid }) => votes[guid] === RollVote.Need) ? RollVote.Need : RollVote.Greed;
  const throws = voters.flatMap((player) =>
    votes[player.guid] === vote ? { player, roll: roll(1, HIGHEST_ROLL) } : [],
  );
  const [best] = throws.toSorted((a, b) => b.roll - a.roll);
  const prize = prizeOf(drop);
  for (const voter of voters) {
    for (const thrown of throws) voter.send("SMSG_LOOT_ROLL", { source, slot, prize, vote, ...thrown });
    if (best) voter.send("SMSG_LOOT_ROLL_WON", { source, slot, prize, vote, winner: best.player, roll: best.roll });
    else voter.send("SMSG_LOOT_ALL_PASSED", { source, slot, ...prize });
  }
  Object.assign(drop, { access: LootAccess.AllowLoot, winner: best?.player.guid ?? null });
  const failure = best && takeDrop(best.player, loot, drop, source);
  if (failure) reportLedgerFailure(best.player, failure);
  lootChanged.run({ source, loot }, source.kind);
}

lootOpening.add(({ source, loot }) => {
  loot.drops.forEach(({ access }, slot) => {
    if (access === LootAccess.RollOngoing && !ballots(source).bySlot[slot]) callVote(source, loot, slot);
  });
});

onMessage("CMSG_LOOT_ROLL", ({ player, message: { source: guid, slot, vote } }) => {
  const source = player.world.find(guid);
  const votes = source && ballots(source).bySlot[slot];
  const drop = source && held(source).loot?.drops[slot];
  if (!votes || !drop || votes[player.guid] !== null || !(vote in CHOICES)) return;
  votes[player.guid] = vote;
  const voters = votersIn(source, votes);
  for (const voter of voters)
    voter.send("SMSG_LOOT_ROLL", { source, slot, player, prize: prizeOf(drop), ...CHOICES[vote] });
  if (voters.every((voter) => votes[voter.guid] !== null)) countVotes(source, slot);
});

departing.add(({ entity }) => {
  if (!held(entity).loot) return;
  for (const slot of Object.keys(ballots(entity).bySlot)) countVotes(entity, Number(slot));
});

behavior("entity", null, { timers: { lootBallot: ({ self, data: slot }) => countVotes(self, slot) } });
