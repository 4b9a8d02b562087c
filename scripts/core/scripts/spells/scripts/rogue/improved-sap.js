import { chance } from "../../../lib/random.js";
import { stealthBreaking } from "../../aura-interrupts.js";
import { auraAmount } from "../../aura-readers.js";

const SAP = 6770;
const oddsOfStayingHidden = auraAmount(14076);

stealthBreaking.add(SAP, (event) => {
  if (chance(oddsOfStayingHidden(event.cast.caster))) event.cancel();
});
