// Commands that are carried out on the realm.
/** @import { Hook, Realm, Topic } from "realmsmith/host" */
/** @import { Sender } from "./orders.js" */
/** @import { CommandTerms } from "./registry.js" */
import { defineState, events, hook, now, settings, topic } from "realmsmith/host";
import { notify } from "../chat/speech.js";
import { MINUTE } from "../lib/time.js";
import { reply, senderOf } from "./orders.js";
import { addCommand } from "./registry.js";

/** @typedef {{ name: string, from: Sender, args: string[], text: string }} Errand */
/** @typedef {Errand & { realm: Realm }} RealmCommand */

/** @type {Topic<Errand>} */
const errands = topic("command.errand");
/** Keyed by name. @type {Hook<RealmCommand>} */
const realmCommands = hook("command.realm");

const uptime = defineState("uptime", { initial: { since: 0 } });

/** `run` returns the answer. The usage is shown instead unless there is a word for each that `args` requires.
 * @param {string} name @param {CommandTerms} terms @param {(command: RealmCommand) => string | Promise<string>} run */
export function addRealmCommand(name, terms, run) {
  addCommand(name, terms, ({ player, args, text, usage }) => {
    const required = (terms.args ?? "").split(" ").filter((word) => /^[^[]/.test(word));
    if (args.length < required.length) usage();
    else errands.toRealm({ name, from: senderOf(player), args, text });
  });
  realmCommands.add(name, async (command) => reply(command.from, await run(command)));
}

errands.onRealm(({ realm, data }) => realmCommands.run({ ...data, realm }, data.name));

events.realmStarted.add(({ realm }) => {
  uptime(realm).since = now();
});

addRealmCommand("announce", { access: "gm", args: "TEXT", help: "Tells everybody, in chat." }, ({ realm, text }) => {
  for (const member of realm.members()) notify(member, `[Announcement] ${text}`);
  return "Announced.";
});

addRealmCommand("notify", { access: "gm", args: "TEXT", help: "Tells everybody, mid-screen." }, ({ realm, text }) => {
  for (const member of realm.members()) member.send("SMSG_NOTIFICATION", { text });
  return "Notified.";
});

addRealmCommand("server info", { access: "player", help: "Says how many are online." }, ({ realm }) => {
  const minutes = Math.floor((now() - uptime(realm).since) / MINUTE);
  return `${settings.realmName}: ${realm.members().length} online, up for ${minutes} min.`;
});

addRealmCommand("gm list", { access: "gm", help: "Names the game masters who are online." }, ({ realm }) => {
  const staff = realm.members().filter(({ access }) => access !== "player");
  return staff.map(({ name, access }) => `${name} (${access})`).join("\n");
});
