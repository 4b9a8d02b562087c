// Writes realmsmith.d.ts and the API reference from core's JSDoc and the engine's generated types.
// Run it from the repository's root: npm run generate
import ts from "typescript";
import { bundleDeclarations } from "./declarations.js";
import { writeReference } from "./reference.js";

const configFile = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options, fileNames } = ts.parseJsonConfigFileContent(configFile.config, ts.sys, ts.sys.getCurrentDirectory());
const program = ts.createProgram(
  fileNames.filter((name) => /\/scripts\/(core|types)\//.test(name)),
  { ...options, noEmit: false, declaration: true, emitDeclarationOnly: true },
);

ts.sys.writeFile("scripts/types/realmsmith.d.ts", bundleDeclarations(program));
const { designers, engine } = writeReference(program);
ts.sys.writeFile("docs/api.md", designers);
ts.sys.writeFile("docs/api-engine.md", engine);
