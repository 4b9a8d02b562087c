// What the player is told: lines in the chat, and notices that pass.

const KEPT_LINES = 200;
const NOTICE_TIME = 3500;

/** A tone is a class in the style sheet. @type {{ text: string, tone: string }[]} */
export const chatLines = [];
/** @type {{ text: string, tone: string, until: number }[]} */
let notices = [];

/** @param {string} text */
export function tell(text, tone = "system") {
  chatLines.push({ text, tone });
  if (chatLines.length > KEPT_LINES) chatLines.shift();
}

/** @param {string} text */
export function announce(text, tone = "news") {
  const others = currentNotices().filter((notice) => notice.text !== text);
  notices = [...others.slice(-2), { text, tone, until: performance.now() + NOTICE_TIME }];
}

/** @param {string} text */
export const complain = (text) => announce(text, "bad");

export const currentNotices = () => notices.filter(({ until }) => until > performance.now());
