// Typing code into a world.
/** @import { Evaluation } from "../answers.js" */
/** @import { Scene } from "./scene.js" */
import { fill, h } from "../../shared/dom.js";
import { post } from "../api.js";
import { sentence } from "../format.js";
import { onStatus } from "../status.js";
import { button, options, select } from "../widgets.js";

const KEPT_ENTRIES = 200;
const MOST_ROWS = 6;

// These outlast a visit to another screen.
const transcript = h("div", { className: "transcript scrolls", role: "log" });
const typed = h("textarea", { rows: 1, name: "code", ariaLabel: "Code", spellcheck: false });
const where = select("Where", [
  ["world", "in this world"],
  ["realm", "on the realm"],
]);
const pack = select("Pack", []);
/** @type {string[]} */
const past = [];
let recalled = 0;

/** @param {string} code */
function setCode(code) {
  typed.value = code;
  typed.rows = Math.min(MOST_ROWS, code.split("\n").length);
}

function showHint() {
  const example = where.value === "world" ? "self.health, world.players()" : "realm.members()";
  typed.placeholder = `Try ${example}. Enter runs it; Shift+Enter adds a line.`;
}

/** @param {Scene} scene */
async function run(scene) {
  const code = typed.value;
  if (code !== past.at(-1)) past.push(code);
  recalled = past.length;
  setCode("");
  const answer = h("div", "", h("pre", "muted", "…"));
  transcript.append(h("div", "", h("pre", "typed", code), answer));
  if (transcript.childElementCount > KEPT_ENTRIES) transcript.firstChild?.remove();
  transcript.scrollTop = transcript.scrollHeight;

  const place = where.value === "world" ? { world: scene.world, self: scene.chosenGuid } : {};
  /** @type {Evaluation} */
  const result = await post("eval", { code, pack: pack.value, ...place }).catch((error) => ({
    error: sentence(error),
  }));
  const printed = (result.printed ?? []).map((line) => h("pre", "muted", line));
  fill(answer, printed, h("pre", result.error ? "bad" : "result", result.error ?? result.value));
  transcript.scrollTop = transcript.scrollHeight;
}

/** The arrows recall earlier code once the caret can go no farther.
 * @param {KeyboardEvent} event */
function recall(event) {
  const { value, selectionStart } = typed;
  if (event.key === "ArrowUp" && recalled > 0 && !value.slice(0, selectionStart).includes("\n")) recalled--;
  else if (event.key === "ArrowDown" && recalled < past.length && !value.slice(selectionStart).includes("\n"))
    recalled++;
  else return;
  event.preventDefault();
  setCode(past[recalled] ?? "");
}

/** @param {AbortSignal} signal @param {() => Scene | undefined} shownScene */
export function repl(signal, shownScene) {
  onStatus(signal, ({ packs }) => {
    const chosen = packs.find(({ name }) => name === pack.value) ?? packs[packs.length - 1];
    fill(pack, options(packs.map(({ name }) => [name, `as ${name}`])));
    pack.value = chosen.name;
  });
  pack.title = "Whose state and timers the code has";
  where.onchange = showHint;
  showHint();
  typed.oninput = () => {
    typed.rows = Math.min(MOST_ROWS, typed.value.split("\n").length);
  };
  typed.onbeforeinput = (event) => {
    if (event.inputType === "insertLineBreak" && typed.value === "") event.preventDefault();
  };
  typed.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return recall(event);
    event.preventDefault();
    const scene = shownScene();
    if (scene && typed.value.trim()) run(scene);
  };
  queueMicrotask(() => transcript.scrollTo(0, transcript.scrollHeight));
  const clear = button("Clear", () => fill(transcript));
  return h("section", "repl", transcript, h("div", "row", typed, where, pack, clear));
}
