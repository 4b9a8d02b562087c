import { content, onMessage } from "realmsmith/host";
import { pick } from "../lib/random.js";
import { row } from "../lib/rows.js";
import { findSeenUnit } from "../units/kinds.js";
import { findCommanded } from "./bar.js";
import { familyOf } from "./families.js";
import { showRecord } from "./presence.js";
import { recordOf, setName, tamedRecordOf } from "./records.js";

const VALID_NAME = /^\p{L}{2,12}$/u;

/** A summoned pet is named from the syllables of its kind, and any other after its family.
 * @param {number} entry */
export function firstName(entry) {
  const pet = content.pet(entry);
  if (pet?.nameStarts.length && pet.nameEnds.length) return pick(pet.nameStarts) + pick(pet.nameEnds);
  return familyOf(entry)?.name ?? row("creature", entry).name;
}

onMessage("CMSG_PET_NAME_QUERY", ({ player, message }) => {
  const pet = findSeenUnit(player, message.pet);
  const record = pet && recordOf(pet);
  if (record?.number !== message.number) return;
  player.send("SMSG_PET_NAME_QUERY_RESPONSE", { number: record.number, name: record.name, namedAt: record.namedAt });
});

// A tamed beast is named once.
onMessage("CMSG_PET_RENAME", ({ player, message: { pet: guid, name } }) => {
  const pet = findCommanded(player, guid);
  const record = tamedRecordOf(pet);
  if (!pet || !record || record.renamed) return;
  if (!VALID_NAME.test(name)) return player.send("SMSG_PET_NAME_INVALID");
  setName(record, name);
  record.renamed = true;
  showRecord(pet, record);
});
