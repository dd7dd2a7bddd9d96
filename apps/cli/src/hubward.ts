#!/usr/bin/env node
import module from "node:module";

const node: typeof module & { enableCompileCache?: (folder: string) => void } = module;

// Node has a compile cache from 22.8 on. Its default place is /tmp, where another user could plant code.
const { HOME, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
const caches = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && `${HOME}/.cache`);
if (caches) node.enableCompileCache?.(`${caches}/hubward`);

// The CommonJS packages in the bundle need this to load Node's own modules.
globalThis.require = module.createRequire(import.meta.url);

await import("./main.ts");
