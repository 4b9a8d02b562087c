import { test } from "realmsmith/test";
import { sweep } from "./sweep/sweep.test.js";

test("the supported quests of zones with odd numbers can be played to their rewards", (game) => sweep(game, 1));
