import { fill, h } from "../../shared/dom.js";
import { submit } from "../game/chat.js";
import { chatLines } from "../game/notices.js";
import { byId } from "./live.js";

const log = byId("chat-log");
const input = /** @type {HTMLInputElement} */ (byId("chat-input"));

/** @type {string[]} */
const typed = [];
let recalled = 0;
/** @type {object | undefined} */
let newestShown;

/** Follows new lines, unless the player has scrolled back. */
export function refreshChat() {
  if (chatLines.at(-1) === newestShown) return;
  newestShown = chatLines.at(-1);
  const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 8;
  fill(
    log,
    chatLines.map(({ text, tone }) => h("p", tone, text)),
  );
  if (isAtEnd) log.scrollTop = log.scrollHeight;
}

export function beginTyping(start = "") {
  input.value ||= start;
  input.focus();
}

input.addEventListener("keydown", (event) => {
  event.stopPropagation();
  const line = input.value.trim();
  if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    event.preventDefault();
    recalled = Math.min(typed.length, Math.max(0, recalled + (event.key === "ArrowUp" ? -1 : 1)));
    input.value = typed[recalled] ?? "";
  }
  if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
  if (event.key === "Enter" && line) {
    submit(line);
    typed.push(line);
  }
  recalled = typed.length;
  input.value = "";
  input.blur();
});
