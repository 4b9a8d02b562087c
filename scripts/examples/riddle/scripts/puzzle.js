// The sentence is the same on every map, so it lives on the realm, and worlds reach it through topics.
import { command, defineState, topic } from "realmsmith";
import { addPoints } from "./leaderboard.js";

/** @import { Guid, Member, Realm, Topic } from "realmsmith/host" */

const WRONG_GUESSES = 3;
const SENTENCES = ["NO ROAD IS LONG IN GOOD COMPANY", "THE FOX PRAISES THE CROW", "STILL WATER HIDES THE PIKE"];

/** @type {Topic<Guid>} */
export const asked = topic("asked");
/** @type {Topic<{ letter: string, guesser: Guid, owner: Guid }>} */
export const offered = topic("offered");
/** @type {Topic<string>} */
export const refunded = topic("refunded");

const puzzleOf = defineState("puzzle", {
  saved: true,
  initial: { round: 0, tried: "", misses: /** @type {Record<string, number>} */ ({}) },
});
/** @typedef {ReturnType<typeof puzzleOf>} Puzzle */

/** @param {Puzzle} puzzle */
const sentenceOf = ({ round }) => SENTENCES[round % SENTENCES.length];

/** @param {Puzzle} puzzle */
const shown = (puzzle) => sentenceOf(puzzle).replace(/[A-Z]/g, (each) => (puzzle.tried.includes(each) ? each : "_"));

/** @param {Puzzle} puzzle @param {Member} member */
const guessesLeft = (puzzle, member) => WRONG_GUESSES - (puzzle.misses[member.guid] ?? 0);

/** @param {Realm} realm @param {string} text */
function announce(realm, text) {
  for (const member of realm.members()) member.notify(text);
}

/** @param {Puzzle} puzzle @param {Member} guesser @param {string} letter */
function refusalOf(puzzle, guesser, letter) {
  if (guessesLeft(puzzle, guesser) === 0) return "You have no guesses left for this sentence.";
  return puzzle.tried.includes(letter) ? `${letter} has been tried already.` : null;
}

offered.onRealm(({ realm, data: { letter, owner, ...data } }) => {
  const [puzzle, guesser] = [puzzleOf(realm), realm.findMember(data.guesser)];
  const refusal = guesser && refusalOf(puzzle, guesser, letter);
  if (refusal) guesser.notify(refusal);
  if (refusal || !guesser) return refunded.toPlayer(owner, letter);

  puzzle.tried += letter;
  const places = sentenceOf(puzzle).split(letter).length - 1;
  if (places === 0) {
    puzzle.misses[guesser.guid] = (puzzle.misses[guesser.guid] ?? 0) + 1;
    return guesser.notify(`There is no ${letter}. Wrong guesses left: ${guessesLeft(puzzle, guesser)}.`);
  }
  for (const scorer of new Set([guesser, realm.findMember(owner) ?? guesser])) addPoints(scorer, places);
  announce(realm, `${guesser.name} found ${letter}: ${shown(puzzle)}`);
  if (shown(puzzle).includes("_")) return;
  Object.assign(puzzle, { round: puzzle.round + 1, tried: "", misses: {} });
  announce(realm, `Solved! The next sentence: ${shown(puzzle)}`);
});

asked.onRealm(({ realm, data: guid }) => {
  const [puzzle, member] = [puzzleOf(realm), realm.findMember(guid)];
  member?.notify(
    `${shown(puzzle)} (tried: ${puzzle.tried || "none"}; wrong guesses left: ${guessesLeft(puzzle, member)})`,
  );
});

command("riddle", { access: "player", help: "Shows the sentence.", run: ({ player }) => asked.toRealm(player.guid) });
