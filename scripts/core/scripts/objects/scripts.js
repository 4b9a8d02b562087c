// Starts the data scripts that objects and their spawns name.
import { spawnOf } from "../creatures/template.js";
import { startScript } from "../db-scripts/run.js";
import { objectWorked } from "./events.js";
import { objectTemplate } from "./template.js";

objectWorked.add(({ self, user }) => {
  const { script, eventScript } = objectTemplate(self);
  for (const id of [script, spawnOf(self)?.script ?? 0, eventScript]) startScript(id, user, self);
});
