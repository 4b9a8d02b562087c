// The dialogs that act on an account.
import { h } from "../../shared/dom.js";
import { post } from "../api.js";
import { ask, labelled, select, toast } from "../widgets.js";

/** @param {string} name @param {() => void} done */
export function askToKick(name, done) {
  ask(`Kick ${name}?`, "Kick", [h("p", "", "The character is saved, and can log in again at once.")], async () => {
    const { disconnected } = await post("accounts/kick", { name });
    toast(disconnected ? `${name} has been disconnected.` : `${name} had already left.`);
    done();
  });
}

/** @param {string} name @param {() => void} done */
export function askToBan(name, done) {
  const length = select("Length", [
    ["1h", "an hour"],
    ["24h", "a day"],
    ["168h", "a week"],
    ["720h", "30 days"],
    ["", "for good"],
  ]);
  ask(`Ban ${name}?`, "Ban", [labelled("Keep the account out for", length)], async () => {
    await post("accounts/ban", { name, for: length.value });
    toast(`${name} is banned.`);
    done();
  });
}
