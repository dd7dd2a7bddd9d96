// What an installed `hubward` must do, whichever way it came.
import assert from "node:assert/strict";
import { mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { z } from "zod";
import { APP, withClient } from "./client.ts";
import { run } from "./shell.ts";

const POLICY = `version: hubward-policy/v1
rules:
  - { name: comments, tools: add_issue_comment, policy_input_mode: review_required }
`;

const Address = z.object({ url: z.string(), env: z.record(z.string(), z.string()).optional() });

export async function tryCommand(hubward: string, version: string, scratch: string): Promise<void> {
  const home = await mkdtemp(join(scratch, "home-"));
  const env = { HUBWARD_HOME: home };
  assert.equal((await run(home, [hubward, "--version"])).split(" ").at(-1), version);
  await tryServer(hubward, home);
  await tryProxy(hubward, home);
  assert.match(await run(home, [hubward, "audit", "verify"], env), /\b[1-9]\d* /);
  await run(home, [hubward, "eval", "run", "--suite=example", "--model=reference", "--min=1"], env);
}

/** Runs a command that listens, for as long as `use` needs the address that it prints. */
export async function whileServing(
  hubward: string,
  subcommand: string,
  home: string,
  use: (address: z.infer<typeof Address>) => Promise<void>,
): Promise<void> {
  const child = execa(hubward, [subcommand, "--json"], {
    env: { PATH: process.env.PATH, HUBWARD_HOME: home },
    extendEnv: false,
    stderr: "inherit",
    reject: false,
  });
  try {
    const line = await child.iterable()[Symbol.asyncIterator]().next();
    assert(!line.done, `hubward ${subcommand} printed no address`);
    await use(Address.parse(JSON.parse(line.value)));
  } finally {
    child.kill();
    await child;
  }
}

function tryServer(command: string, home: string): Promise<void> {
  return withClient({ command, args: ["stdio", "--sandbox"], cwd: home, env: { HUBWARD_HOME: home } }, async (call) => {
    const issue = { ...APP, method: "create", title: "From an installed command" };
    assert.equal((await call("issue_write", issue)).error?.code, "confirmation_required");
    assert.equal((await call("issue_write", { ...issue, confirm: true })).written, true);
    assert.match(JSON.stringify(await call("list_issues", APP)), /From an installed command/);
    // A script needs the worker's file, which the bundle finds beside itself.
    const script = `return (await items("list_issues", ${JSON.stringify(APP)}))[0].title`;
    assert.equal((await call("run_script", { script })).result, issue.title);
  });
}

/** A call waits for review, and a dashboard that a script has started can deny it but not approve it. */
async function tryProxy(command: string, home: string): Promise<void> {
  await writeFile(join(home, "policy.yaml"), POLICY);
  const args = ["proxy", "--policy=policy.yaml", "--sandbox"];
  await withClient({ command, args, cwd: home, env: { HUBWARD_HOME: home } }, async (call) => {
    const { error } = await call("add_issue_comment", { ...APP, issue_number: 1, body: "Reviewed" });
    assert.equal(error?.code, "review_required");
    const id = String(error.approval_id);
    await whileServing(command, "dashboard", home, async ({ url }) => {
      const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())?.[1];
      assert(script && (await fetch(new URL(script, url))).ok, "The dashboard's page lacks its script");
      const decide = (verdict: string): Promise<Response> =>
        fetch(`${url}api/approvals/${id}`, { method: "POST", body: JSON.stringify({ verdict }) });
      assert.deepEqual([(await decide("approved")).status, (await decide("denied")).status], [401, 200]);
    });
    assert.equal((await call("resume_approval", { approval_id: id })).error?.code, "review_denied");
  });
}
