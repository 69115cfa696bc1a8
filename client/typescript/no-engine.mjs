// A package that is only for servers needs no WebAssembly tools. It gets these in place of what `make browser` builds.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";

if (!existsSync("engine/files.js")) {
  mkdirSync("engine", { recursive: true });
  writeFileSync("engine/files.js", "export const files = {};\n");
  const refusal = 'throw new Error("this package was built without attachCoach: run `make browser` first");';
  writeFileSync("engine/attach.js", `export function attach() { ${refusal} }\n`);
}
