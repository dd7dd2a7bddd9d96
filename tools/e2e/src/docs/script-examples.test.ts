import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { marked } from "marked";
import { expect, test } from "vitest";
import { scratchFile } from "../harness/guard.ts";
import { useHub } from "../harness/hub.ts";

const hub = await useHub({ toolsets: undefined });
const inRoot = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
const blocksOf = (page, language) =>
  marked
    .lexer(readFileSync(inRoot(`docs/guides/${page}.md`), "utf8"))
    .filter(({ type, lang }) => type === "code" && lang === language)
    .map(({ text }) => text);
const scripts = blocksOf("scripts", "js");

test("the scripts do what their page says", async () => {
  const [busiest, moving, ...others] = scripts;
  const [, printed] = blocksOf("scripts", "console")[0].split("\n");
  expect([await hub.call("run_script", { script: busiest }), others]).toEqual([{ result: printed }, []]);
  const { change_set } = await hub.call("run_script", { script: moving });
  await hub.call("apply_changes", { change_set, confirm: true });
  expect((await hub.github("GET /repos/acme/app/issues/7/comments")).at(-1).body).toBe("Moved to #20");
});

test("the change set gives the result that its page shows", async () => {
  const [set, shown] = blocksOf("change-sets", "json").map((text) => JSON.parse(text));
  const { steps } = await hub.call("apply_changes", { ...set, confirm: true });
  expect(steps).toMatchObject([
    { ...shown.steps[0], url: expect.stringMatching(/issues\/20$/) },
    { id: shown.steps[1].id },
  ]);
  expect(await hub.github("GET /repos/acme/app/issues/20/comments")).toMatchObject([{ body: "On it" }]);
});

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
  const [reference] = blocksOf("scripts", "text");
  for (const [name, body] of [...scripts.entries(), ["wrong", wrong]])
    writeFileSync(join(cwd, `${name}.mjs`), `${reference}\nexport async function script() {\n${body}\n}`);
  expect(tsc().trim().split("\n")).toEqual([expect.stringMatching(/^wrong\.mjs.*'additions' does not exist/)]);
});
