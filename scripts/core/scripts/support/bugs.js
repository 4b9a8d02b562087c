// What players send with the client's bug and suggestion forms.
/** @import { Collection } from "realmsmith/host" */
import { collection, now, onRealmMessage } from "realmsmith/host";

const LONGEST_TEXT = 2000;
const LONGEST_CATEGORY = 100;
/** A character's next report replaces its oldest, so that nobody can fill the disk. */
const MOST_EACH = 20;

/** @type {Collection<{ at: number, guid: string, name: string, suggestion: boolean, category: string, text: string }>} */
export const bugReports = collection("bugReports", { indexes: ["at", "guid"] });

onRealmMessage("CMSG_BUG", async ({ member: { guid, name }, message: { suggestion, category, text } }) => {
  if (text === "" || text.length > LONGEST_TEXT || category.length > LONGEST_CATEGORY) return;
  const earlier = await bugReports.find({ where: { guid }, orderBy: "at" });
  const key = earlier.length < MOST_EACH ? `${guid} ${earlier.length}` : earlier[0].key;
  await bugReports.put(key, { at: now(), guid, name, suggestion, category, text });
});
