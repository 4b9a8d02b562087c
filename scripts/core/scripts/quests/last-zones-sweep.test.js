import { test } from "realmsmith/test";
import { sweep } from "./sweep/sweep.test.js";

test("the last half of the supported quests can be played to their rewards", (game) => sweep(game, 1));
