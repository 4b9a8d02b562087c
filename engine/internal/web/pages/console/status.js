// The server's status, which the frame fetches for every screen.
/** @import { Status } from "./answers.js" */

const changes = new EventTarget();
/** @type {Status | undefined} */
let current;

/** @param {Status} status */
export function setStatus(status) {
  if (JSON.stringify(status) === JSON.stringify(current)) return;
  current = status;
  changes.dispatchEvent(new Event("change"));
}

/** Calls `show` with the status, and with each change until `signal` aborts.
 * @param {AbortSignal} signal @param {(status: Status) => void} show */
export function onStatus(signal, show) {
  const tell = () => current && show(current);
  changes.addEventListener("change", tell, { signal });
  tell();
}

/** @param {AbortSignal} signal @param {() => void} act Called after each reload that succeeds. */
export function onReload(signal, act) {
  let known = current?.loaded;
  onStatus(signal, ({ loaded }) => {
    if (loaded !== known) act();
    known = loaded;
  });
}
