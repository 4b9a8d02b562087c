// What a patrolling creature does on arriving at a point of its path.
import { content } from "realmsmith/host";
import { emote } from "../chat/speech.js";
import { startScript } from "../db-scripts/run.js";
import { castSpell } from "../spells/cast.js";
import { morph } from "./changes.js";
import { sayOneOf } from "./lines.js";
import { waypointReached } from "./routine.js";

waypointReached.add(({ creature, waypoint }) => {
  if (waypoint.emote) emote(creature, waypoint.emote);
  if (waypoint.display) morph(creature, waypoint.display);
  sayOneOf(creature, waypoint.lines);
  startScript(waypoint.script, creature, creature);
  const spell = content.spell(waypoint.spell);
  if (spell) castSpell(creature, spell);
});
