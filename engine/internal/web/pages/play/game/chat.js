// What is said, and the commands that begin with a slash. A line that begins with a dot is the server's to read.
/** @import { ReceivedMessages } from "realmsmith/protocol" */
import { on, send } from "../net/connection.js";
import { ChatType, StandState } from "../net/world_gen.js";
import { raceOf, realm } from "./content.js";
import { tell } from "./notices.js";
import { playerNames } from "./queries.js";
import { personalize, plain } from "./words.js";
import { find, world } from "./world.js";

const BUBBLE_TIME = { least: 3000, perLetter: 60 };

/** The words between the sender and the text, and the line's tone. @type {Record<number, [string, string]>} */
const VOICES = {
  [ChatType.Say]: [" says: ", "say"],
  [ChatType.MonsterSay]: [" says: ", "creature"],
  [ChatType.Yell]: [" yells: ", "yell"],
  [ChatType.MonsterYell]: [" yells: ", "yell"],
  [ChatType.Whisper]: [" whispers: ", "whisper"],
  [ChatType.MonsterWhisper]: [" whispers: ", "whisper"],
  [ChatType.Emote]: [" ", "emote"],
};

let lastWhisperer = "";
/** Lines wait for their sender's name, and must not overtake one another. */
let hearing = Promise.resolve();

/** A name that no longer exists is never answered. @param {bigint | null} guid */
async function nameOf(guid) {
  const givingUp = new Promise((resolve) => setTimeout(resolve, 3000, "Somebody"));
  return guid ? await Promise.race([playerNames.load(guid), givingUp]) : "";
}

/** @param {ReceivedMessages["SMSG_MESSAGECHAT"]} message */
async function hear({ type, sender, senderName, text: raw }) {
  const name = senderName || (await nameOf(sender));
  const text = senderName ? personalize(raw) : plain(raw);
  const [verb, tone] = VOICES[type] ?? [": ", "say"];
  if (type === ChatType.MonsterEmote || type === ChatType.RaidBossEmote) {
    tell(text.includes("%s") ? text.replace("%s", () => name) : `${name} ${text}`, "emote");
  } else if (type === ChatType.WhisperInform) tell(`To ${name}: ${text}`, "whisper");
  else if (type === ChatType.System || !name) tell(text);
  else tell(name + verb + text, tone);

  if (type === ChatType.Whisper) lastWhisperer = name;
  const speaker = verb.includes("says") || verb.includes("yells") ? find(sender) : null;
  if (speaker)
    speaker.speech = { text, until: performance.now() + BUBBLE_TIME.least + BUBBLE_TIME.perLetter * text.length };
}

on("SMSG_MESSAGECHAT", (message) => {
  hearing = hearing.then(() => hear(message)).catch(reportError);
});

on("SMSG_TEXT_EMOTE", async ({ guid, textEmote, targetName }) => {
  const emote = realm.emotes.find(({ id }) => id === textEmote)?.name.toLowerCase();
  if (emote) tell(`${await nameOf(guid)}: *${emote}*${targetName && ` (at ${targetName})`}`, "emote");
});

/** @param {number} type @param {string} typed */
function speak(type, typed, recipient = "") {
  // A single bar would begin a code.
  const text = typed.replaceAll("|", "||");
  if (text) send("CMSG_MESSAGECHAT", { type, language: raceOf(world.self.race)?.language, text, recipient });
}

/** Splits off the first word. @param {string} text */
const firstWord = (text) => text.match(/^(\S*)\s*(.*)$/s)?.slice(1) ?? ["", ""];

/** @type {{ names: string[], takes?: string, run: (rest: string) => void }[]} */
const COMMANDS = [
  { names: ["say", "s"], takes: "TEXT", run: (text) => speak(ChatType.Say, text) },
  { names: ["yell", "y"], takes: "TEXT", run: (text) => speak(ChatType.Yell, text) },
  { names: ["me", "e"], takes: "TEXT", run: (text) => speak(ChatType.Emote, text) },
  {
    names: ["whisper", "w"],
    takes: "NAME TEXT",
    run: (rest) => speak(ChatType.Whisper, firstWord(rest)[1], firstWord(rest)[0]),
  },
  {
    names: ["reply", "r"],
    takes: "TEXT",
    run: (text) =>
      lastWhisperer ? speak(ChatType.Whisper, text, lastWhisperer) : tell("Nobody has whispered to you."),
  },
  { names: ["stand"], run: () => send("CMSG_STANDSTATECHANGE", { state: StandState.Stand }) },
  {
    names: ["where"],
    run: () =>
      tell(
        `You are at ${[world.self.x, world.self.y, world.self.z].map((n) => n.toFixed(1)).join(" ")} on map ${world.map}.`,
      ),
  },
  { names: ["played"], run: () => send("CMSG_PLAYED_TIME") },
  { names: ["logout"], run: () => send("CMSG_LOGOUT_REQUEST") },
  { names: ["help"], run: help },
];

function help() {
  tell(COMMANDS.map(({ names, takes }) => `/${names[0]}${takes ? ` ${takes}` : ""}`).join(", "));
  tell("Emotes such as /wave work too. The server's own commands begin with a dot: try .help");
}

/** @param {string} line */
export function submit(line) {
  if (!line.startsWith("/")) return speak(ChatType.Say, line);
  const [word, rest] = firstWord(line.slice(1));
  const name = word.toLowerCase();
  const command = COMMANDS.find(({ names }) => names.includes(name));
  const emote = realm.emotes.find((row) => row.name.toLowerCase() === name);
  if (command) command.run(rest);
  else if (emote) send("CMSG_TEXT_EMOTE", { textEmote: emote.id, target: world.target?.guid });
  else tell(`There is no /${name}. /help lists the commands.`);
}
