import { ProcFlag, procScript } from "../../procs.js";

const ASPECT_OF_THE_HAWK = 13165;

// Its row lists every kind of spell, but the talent that gives it a chance is for ordinary shots only.
procScript(ASPECT_OF_THE_HAWK, { flags: ProcFlag.DealShot });
