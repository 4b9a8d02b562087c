// The server's word on movement: others' reports, and orders for the character, which are acknowledged.
/** @import { Move, ReceivedMessages } from "realmsmith/protocol" */
import { on, send } from "../net/connection.js";
import { MovementFlags, serverMessages, structs } from "../net/world_gen.js";
import { followReport, followSpline } from "./motion.js";
import { halt, movementInfo, setMode, walker } from "./walker.js";
import { find, when, world } from "./world.js";

const SPEEDS = /** @type {const} */ ([
  ["WALK", "walk"],
  ["RUN", "run"],
  ["RUN_BACK", "runBack"],
  ["SWIM", "swim"],
  ["SWIM_BACK", "swimBack"],
]);

const MODES = /** @type {const} */ ([
  ["SMSG_FORCE_MOVE_ROOT", "CMSG_FORCE_MOVE_ROOT_ACK", MovementFlags.Root, true],
  ["SMSG_FORCE_MOVE_UNROOT", "CMSG_FORCE_MOVE_UNROOT_ACK", MovementFlags.Root, false],
  ["SMSG_MOVE_WATER_WALK", "CMSG_MOVE_WATER_WALK_ACK", MovementFlags.WaterWalking, true],
  ["SMSG_MOVE_LAND_WALK", "CMSG_MOVE_WATER_WALK_ACK", MovementFlags.WaterWalking, false],
  ["SMSG_MOVE_FEATHER_FALL", "CMSG_MOVE_FEATHER_FALL_ACK", MovementFlags.SafeFall, true],
  ["SMSG_MOVE_NORMAL_FALL", "CMSG_MOVE_FEATHER_FALL_ACK", MovementFlags.SafeFall, false],
  ["SMSG_MOVE_SET_HOVER", "CMSG_MOVE_HOVER_ACK", MovementFlags.Hover, true],
  ["SMSG_MOVE_UNSET_HOVER", "CMSG_MOVE_HOVER_ACK", MovementFlags.Hover, false],
]);

/** @param {Move} report */
function followOther({ guid, info }) {
  const unit = find(guid);
  if (unit && unit !== world.self) followReport(unit, info);
}

for (const [name, [, layout]] of Object.entries(serverMessages)) {
  if (layout === structs.Move) on(/** @type {"MSG_MOVE_HEARTBEAT"} */ (name), followOther);
}

for (const [name, key] of SPEEDS) {
  /** @param {ReceivedMessages["SMSG_SPLINE_SET_RUN_SPEED"]} change */
  const setSpeed = ({ guid, speed }) => Object.assign(find(guid)?.speeds ?? {}, { [key]: speed });
  on([`SMSG_FORCE_${name}_SPEED_CHANGE`, `MSG_MOVE_SET_${name}_SPEED`, `SMSG_SPLINE_SET_${name}_SPEED`], setSpeed);
  on(`SMSG_FORCE_${name}_SPEED_CHANGE`, (order) => {
    send(`CMSG_FORCE_${name}_SPEED_CHANGE_ACK`, { ...order, info: movementInfo() });
  });
}

for (const [order, acknowledgement, flag, isOn] of MODES) {
  on(order, ({ guid, counter }) => {
    if (guid === world.self.guid) setMode(flag, isOn);
    send(acknowledgement, { guid, counter, info: movementInfo(), on: isOn });
  });
}

on("SMSG_FORCE_TURN_RATE_CHANGE", (order) => {
  send("CMSG_FORCE_TURN_RATE_CHANGE_ACK", { ...order, info: movementInfo() });
});

on("SMSG_MOVE_KNOCK_BACK", ({ guid, counter }) => {
  send("CMSG_MOVE_KNOCK_BACK_ACK", { guid, counter, info: movementInfo() });
});

on("SMSG_MONSTER_MOVE", ({ guid, spline }) => {
  const unit = find(guid);
  if (unit === world.self) halt();
  if (unit) followSpline(unit, spline, spline.spot ?? find(spline.target));
});

on("MSG_MOVE_TELEPORT_ACK", ({ guid, counter, info }) => {
  find(guid)?.place(info.position, info.orientation);
  send("MSG_MOVE_TELEPORT_ACK", { guid, counter, time: performance.now() });
  halt();
});

on("SMSG_CLIENT_CONTROL_UPDATE", ({ guid, canMove }) => {
  if (guid === world.self.guid) walker.inControl = canMove;
});

when("appeared", (entity) => {
  if (entity === world.self) send("CMSG_SET_ACTIVE_MOVER", { guid: entity.guid });
});
