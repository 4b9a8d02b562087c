import { setFaction } from "../../creatures/changes.js";
import { creatureCommand } from "../run.js";

creatureCommand("setFaction", ({ step, actor }) => setFaction(actor, step.faction, step.until, step.flags.remove));
