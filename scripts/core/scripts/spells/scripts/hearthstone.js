import { leaveCombat } from "../../combat/engagement.js";
import { spellEvents } from "../hooks.js";

const HEARTHSTONE = 8690;

spellEvents.onCast.add(HEARTHSTONE, ({ self }) => leaveCombat(self));
