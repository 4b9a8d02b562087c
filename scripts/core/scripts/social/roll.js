import { onRealmMessage } from "realmsmith/host";
import { roll } from "../lib/random.js";
import { findParty, onlineMembers } from "../parties/roster.js";

const HIGHEST = 1_000_000;

onRealmMessage("MSG_RANDOM_ROLL", ({ realm, member, message: { min, max } }) => {
  if (min > max || max > HIGHEST) return;
  const result = { min, max, roll: roll(min, max), guid: member.guid };
  const party = findParty(realm, member.guid);
  for (const witness of party ? onlineMembers(realm, party) : [member]) witness.send("MSG_RANDOM_ROLL", result);
});
