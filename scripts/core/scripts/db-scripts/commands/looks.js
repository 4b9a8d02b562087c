import { displayOf, equip, morph, mount, transform } from "../../creatures/changes.js";
import { setStandState } from "../../units/posture.js";
import { creatureCommand } from "../run.js";

creatureCommand("morph", ({ step, actor }) => morph(actor, displayOf(step)));
creatureCommand("mount", ({ step, actor }) => mount(actor, displayOf(step)));
creatureCommand("transform", ({ step, actor }) => transform(actor, step.creature));
creatureCommand("equip", ({ step, actor }) => equip(actor, step.equipment[0] ?? null));
creatureCommand("setStandState", ({ step, actor }) => setStandState(actor, step.amount));
