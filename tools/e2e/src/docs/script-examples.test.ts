import { spawnSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scratchFile } from "../harness/guard.ts";
import { blocksOf } from "./reader.ts";

const inRoot = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
const textsIn = (language) =>
  blocksOf("docs/guides/scripts.md").flatMap((block) => (block.language === language ? block.text : []));
const scripts = textsIn("js");

test("the types for editors accept the scripts, and no wrong member", () => {
  const compilerOptions = { checkJs: true, noEmit: true, strict: true, noImplicitAny: false, module: "nodenext" };
  const cwd = dirname(scratchFile("tsconfig.json", JSON.stringify({ compilerOptions })));
  const tsc = (...args) =>
    spawnSync(process.execPath, [inRoot("node_modules/typescript/bin/tsc"), ...args], { cwd, encoding: "utf8" }).stdout;
  // A reference finds only declarations, so these are laid out as in the published package.
  const core = join(cwd, "node_modules/@hubward/core");
  cpSync(inRoot("packages/core/package.json"), join(core, "package.json"));
  const emit = ["--ignoreConfig", "--declaration", "--emitDeclarationOnly", "--allowImportingTsExtensions"];
  expect(tsc(inRoot("packages/core/src/script.ts"), ...emit, "--outDir", join(core, "dist"))).toBe("");

  const wrong = 'return (await items("list_pull_requests", { owner: "acme", repo: "app" }))[0].additions;';
  const [reference] = textsIn("text");
  for (const [name, body] of [...scripts.entries(), ["wrong", wrong]])
    writeFileSync(join(cwd, `${name}.mjs`), `${reference}\nexport async function script() {\n${body}\n}`);
  expect(tsc().trim().split("\n")).toEqual([expect.stringMatching(/^wrong\.mjs.*'additions' does not exist/)]);
});
