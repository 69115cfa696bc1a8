// A package that is only for servers needs no WebAssembly tools. It gets an empty list of the engine's files.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";

mkdirSync("engine", { recursive: true });
if (!existsSync("engine/files.js")) writeFileSync("engine/files.js", "export const files = {};\n");
