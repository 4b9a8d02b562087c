import { TrainingFailure } from "realmsmith/protocol";
import { last, nameIn } from "../testing.test.js";

/** Buys a lesson, and gives "Success" or the name of a TrainingFailure. */
export async function train(client, npc, spell) {
  client.clear();
  await client.send("CMSG_TRAINER_BUY_SPELL", { npc, spell });
  if (last(client, "SMSG_TRAINER_BUY_SUCCEEDED")) return "Success";
  return nameIn(TrainingFailure, last(client, "SMSG_TRAINER_BUY_FAILED").reason);
}
