import { sendFlying } from "../../travel/flights.js";
import { scriptCommand } from "../run.js";

scriptCommand("fly", ({ step, player }) => player && sendFlying(player, step.path));
