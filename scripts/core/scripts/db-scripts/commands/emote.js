import { emote } from "../../chat/speech.js";
import { pick } from "../../lib/random.js";
import { unitCommand } from "../run.js";

unitCommand("emote", ({ step, actor }) => emote(actor, pick(step.emotes) ?? 0));
