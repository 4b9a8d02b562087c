// What the imported database leaves to its own server's C++. It counts once a pack scripts the same thing.
/** @import { Binding } from "realmsmith/content" */
/** @import { Hook } from "realmsmith/host" */
import { content, events } from "realmsmith/host";
import { instanceEvents } from "../api/events.js";
import { creatureEvents } from "../creatures/events.js";
import { itemEvents } from "../items/using.js";
import { row } from "../lib/rows.js";
import { gameObjectEvents } from "../objects/events.js";
import { auraEvents } from "../spells/aura-hooks.js";
import { spellEvents } from "../spells/hooks.js";
import { triggerEvents } from "../zones/triggers.js";
import { isScripted, tally } from "./tally.js";

events.coverageAsked.add(({ report }) => {
  /** @type {Partial<Record<Binding["subject"], Record<string, Hook<any>>>>} */
  const hooks = {
    creature: creatureEvents,
    gameObject: gameObjectEvents,
    item: itemEvents,
    areaTrigger: triggerEvents,
    spell: spellEvents,
    aura: auraEvents,
    map: instanceEvents,
    instance: instanceEvents,
  };
  const gaps = content.ids("binding").map((id) => {
    const { subject, number, name } = row("binding", id);
    return isScripted(hooks[subject] ?? {}, number) ? null : `${subject} ${number}: ${name}`;
  });
  report.script_bindings = tally(gaps);
});
