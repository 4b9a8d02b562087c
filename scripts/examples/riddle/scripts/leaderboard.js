import { collection, command } from "realmsmith";

/** @import { Collection, Member } from "realmsmith/host" */

const SHOWN = 10;

/** @type {Collection<{ name: string, points: number }>} */
const scores = collection("scores", { indexes: ["points"] });

/** Scores are added one after another, or two at once would both read the same old total. */
let adding = Promise.resolve();

/** @param {Member} member @param {number} points */
export function addPoints({ guid, name }, points) {
  const add = async () => scores.put(guid, { name, points: ((await scores.get(guid))?.points ?? 0) + points });
  adding = adding.then(add, add);
}

command("riddlers", {
  access: "player",
  help: "Shows who has uncovered the most.",
  async run({ player }) {
    const best = await scores.find({ orderBy: "points", descending: true, limit: SHOWN });
    const lines = best.map(({ value }, place) => `${place + 1}. ${value.name}: ${value.points}`);
    if (player.exists) for (const line of lines.length > 0 ? lines : ["Nobody has scored yet."]) player.notify(line);
  },
});
