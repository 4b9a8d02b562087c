import { Field } from "realmsmith/protocol";
import { skillValue } from "../character/skills.js";
import { maskAllows } from "../lib/numbers.js";
import { rankWith } from "../reputation/standing.js";
import { teamOf } from "../social/teams.js";
import { Identity, Standing } from "../units/fields.js";
import { isUnit } from "../units/kinds.js";
import { conditionTest, isInRange, playerTest } from "./check.js";

conditionTest("level", (subject, condition) => isUnit(subject) && isInRange(condition, subject.level));
conditionTest(
  "gender",
  (subject, { gender }) => isUnit(subject) && subject.get(Field.identity, Identity.Gender) === gender,
);
playerTest("team", (player, { team }) => teamOf(player) === team);
playerTest(
  "raceAndClass",
  (player, { races, classes }) => maskAllows(races, player.race) && maskAllows(classes, player.class),
);
playerTest("skill", (player, condition) => isInRange(condition, skillValue(player, condition.skill)));
playerTest("reputation", (player, condition) => isInRange(condition, rankWith(player, condition.faction)));
playerTest("honorRank", (player, condition) => isInRange(condition, player.get(Field.standing, Standing.HonorRank)));
