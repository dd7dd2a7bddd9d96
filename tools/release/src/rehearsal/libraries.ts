// What the installed libraries must do, in a project that holds nothing else of Hubward.
import assert from "node:assert/strict";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { manifestIn, ROOT } from "../workspace.ts";
import { APP, withClient } from "./client.ts";
import { whileServing } from "./command.ts";
import { run } from "./shell.ts";

const TSC = join(ROOT, "node_modules/typescript/bin/tsc");
const STRICT = { strict: true, skipLibCheck: false, module: "nodenext", target: "es2023", types: ["node"] };

/** Loads every entry point, and runs each README's example for the output it promises. All declarations are checked. */
export async function tryLibraries(project: string, names: string[]): Promise<void> {
  const programs = [
    { file: "entry-points", code: names.flatMap((name) => importsOf(project, name)).join(""), output: "" },
  ];
  for (const name of names) {
    const readme = await readFile(join(project, "node_modules", name, "README.md"), "utf8");
    const examples = [...readme.matchAll(/^```ts\n(.*?)^```\n\n```text\n(.*?)\n```/gms)];
    assert(examples.length > 0, `The README of ${name} has no example with its output`);
    for (const [index, [, code = "", output = ""]] of examples.entries()) {
      programs.push({ file: `${name.replace("@hubward/", "")}-${index}`, code, output });
    }
  }
  for (const { file, code } of programs) await writeFile(join(project, `${file}.ts`), code);
  await writeFile(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions: STRICT, include: ["*.ts"] }));
  await run(project, ["node", TSC]);
  for (const { file, output } of programs)
    assert.equal(await run(project, ["node", `${file}.js`], { HUBWARD_HOME: project }), output, file);
}

function importsOf(project: string, name: string): string[] {
  return Object.keys(manifestIn(join(project, "node_modules", name)).exports)
    .filter((path) => !path.includes("*"))
    .map((path) => `import "${name}${path.slice(1)}";\n`);
}

export async function tryEmbedding(project: string, hubward: string): Promise<void> {
  const folder = join(project, "embed");
  for (const name of ["package.json", "tsconfig.json", "src"]) {
    await cp(join(ROOT, "examples/embed", name), join(folder, name), { recursive: true });
  }
  await run(folder, ["node", TSC]);
  await whileServing(hubward, "sandbox", folder, async ({ env }) => {
    assert(env?.GITHUB_HOST, "The sandbox named no host");
    const server = { command: "node", args: ["dist/main.js"], cwd: folder, env: { ...env, HUBWARD_HOME: folder } };
    await withClient(server, async (call, client) => {
      const args = { ...APP, issue_number: 1, missing: ["logs"] };
      assert.equal((await call("acme_ask_for_details", args)).error?.code, "confirmation_required");
      assert.equal((await call("acme_ask_for_details", { ...args, confirm: true })).written, true);
      assert.match(JSON.stringify(await call("list_issues", APP)), /needs-details/);
      // GraphQL documents and skills are not TypeScript in the checkout, and must have come along.
      assert.equal((await call("get_merge_readiness", { ...APP, pullNumber: 16 })).error, undefined);
      const { contents } = await client.readResource({ uri: "skill://github/contribute-oss/SKILL.md" });
      assert.match(JSON.stringify(contents), /name: contribute-oss/);
    });
  });
}
