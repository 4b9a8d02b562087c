import { test } from "realmsmith/test";
import { sweep } from "./sweep/sweep.test.js";

test("the first half of the supported quests can be played to their rewards", (game) => sweep(game, 0));
