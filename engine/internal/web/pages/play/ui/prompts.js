// The box at the top of the screen: a question, a logout under way, or what a dead character can do.
import { h } from "../../shared/dom.js";
import { death } from "../game/death.js";
import { distance } from "../game/geometry.js";
import { walkTo } from "../game/walker.js";
import { shortTime } from "../game/words.js";
import { find, when, world } from "../game/world.js";
import { on, send } from "../net/connection.js";
import { Field, LogoutResult } from "../net/world_gen.js";
import { live } from "./live.js";
import { button } from "./parts.js";

/** A little less than the server allows, in yards. */
const RECLAIM_RANGE = 30;

/** @type {{ text: string, consent: string, agree: () => void, refuse?: () => void } | null} */
let question = null;

let isLoggingOut = false;

when("cleared", () => {
  question = null;
  isLoggingOut = false;
});

on("SMSG_LOGOUT_RESPONSE", ({ result, instant }) => {
  isLoggingOut = result === LogoutResult.Success && !instant;
});

on("SMSG_LOGOUT_CANCEL_ACK", () => {
  isLoggingOut = false;
});

/** @param {string} text @param {string} consent @param {() => void} agree @param {() => void} [refuse] */
export function ask(text, consent, agree, refuse) {
  question = { text, consent, agree, refuse };
}

/** @param {(() => void) | undefined} action */
const answering = (action) => () => {
  question = null;
  action?.();
};

/** @param {string} text @param {(HTMLElement | false)[]} buttons */
const box = (text, ...buttons) =>
  h("section", { className: "panel", role: "alertdialog" }, h("p", {}, text), h("div", "buttons", buttons));

function ghostBox() {
  const { corpse, reclaimAt } = death;
  if (!corpse) return box("You are a ghost. A spirit healer can bring you back.");
  const yards = Math.round(distance(world.self, corpse));
  if (yards > RECLAIM_RANGE) {
    const text = `You are a ghost. Your body lies ${yards} yards away, or a spirit healer can bring you back.`;
    return box(
      text,
      button("Walk to your body", () => walkTo(corpse, RECLAIM_RANGE / 2)),
    );
  }
  const wait = reclaimAt - performance.now();
  const text = wait > 0 ? `You can return to your body in ${shortTime(wait)}.` : "Your body is near.";
  return box(
    text,
    button("Return to life", () => send("CMSG_RECLAIM_CORPSE"), { primary: true, disabled: wait > 0 }),
  );
}

live("prompt", () => {
  const { self } = world;
  if (question) {
    const { text, consent, agree, refuse } = question;
    return box(text, button("Cancel", answering(refuse)), button(consent, answering(agree), { primary: true }));
  }
  if (isLoggingOut)
    return box(
      "Away from an inn, logging out takes a while.",
      button("Stay", () => send("CMSG_LOGOUT_CANCEL")),
    );
  if (self.isGhost) return ghostBox();
  if (!self.isDead) return null;
  const rise = self.get(Field.selfResurrectSpell) !== 0 && button("Rise again", () => send("CMSG_SELF_RES"));
  return box(
    "You have died.",
    rise,
    button("Release spirit", () => send("CMSG_REPOP_REQUEST"), { primary: true }),
  );
});

on("SMSG_RESURRECT_REQUEST", ({ caster, casterName }) => {
  const respond = (/** @type {boolean} */ accept) => () => send("CMSG_RESURRECT_RESPONSE", { caster, accept });
  ask(
    `${casterName || find(caster)?.name || "Somebody"} offers to bring you back.`,
    "Accept",
    respond(true),
    respond(false),
  );
});

on("SMSG_SUMMON_REQUEST", ({ summoner }) =>
  ask("You are being summoned.", "Go", () => send("CMSG_SUMMON_RESPONSE", { summoner })),
);
