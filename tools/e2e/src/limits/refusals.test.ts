import { once } from "node:events";
import { existsSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { run, start } from "../cli/command.ts";
import { APP, useHub } from "../harness/hub.ts";

const MIB = 2 ** 20;
/** Later versions of Node let the young generation grow past the cap, so it is held to the size it has in Node 20. */
const CAPPED = { NODE_OPTIONS: "--max-old-space-size=128 --max-semi-space-size=16" };
/** The cap is on the heap, so buffers are watched as well, where the system tells. */
const MAX_RESIDENT_MIB = 350;

const hub = await useHub();

/** The built command, under the cap. */
function serve() {
  const { child, printed } = start(["stdio", "--toolsets", "all"], {
    ...CAPPED,
    GITHUB_HOST: hub.sandbox.url,
    GITHUB_PERSONAL_ACCESS_TOKEN: hub.sandbox.token,
  });
  let id = 0;

  /** `args` is JSON text, since some of it is too deep to build. */
  async function call(name, args) {
    const _meta = {
      "io.modelcontextprotocol/protocolVersion": "2026-07-28",
      "io.modelcontextprotocol/clientCapabilities": {},
    };
    const params = `{"name":"${name}","_meta":${JSON.stringify(_meta)},"arguments":${args}}`;
    child.stdin.write(`{"jsonrpc":"2.0","id":${++id},"method":"tools/call","params":${params}}\n`);
    const { error, result } = JSON.parse((await printed(new RegExp(`^(.*\n){${id}}`))).split("\n")[id - 1]);
    return error ? { error } : JSON.parse(result.content[0].text);
  }

  async function expectWell({ seconds }) {
    expect(await call("get_me", "{}")).toMatchObject({ login: "maintainer" });
    if (!existsSync(`/proc/${child.pid}`)) return;
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1] / 1024;
    const [user, system] = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ").slice(13, 15);
    expect(peak).toBeLessThan(MAX_RESIDENT_MIB);
    expect((Number(user) + Number(system)) / 100, "seconds of processor time").toBeLessThan(seconds);
  }
  return { call, expectWell };
}

const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
const many = (count, item) => `[${`${item},`.repeat(count)}${item}]`;

test("a message that is too large, too deep or too wide is refused, and the server carries on", async () => {
  const { call, expectWell } = serve();
  const refusal = async (labels) =>
    (await call("list_issues", `{"owner":"acme","repo":"app","labels":${labels}}`)).error.message;
  expect(await refusal(`"${"x".repeat(200 * MIB)}"`)).toContain("16 MiB");
  expect(await refusal(nested(7 * MIB))).toContain("64 levels");
  expect(await refusal(many(5 * MIB, "{}"))).toContain("100,000 values");
  // A list may come as JSON inside a string.
  expect(await refusal(`"${nested(7 * MIB)}"`)).toContain("64 levels");
  expect(await refusal(`"${many(5 * MIB, "{}")}"`)).toContain("100,000 values");
  await expectWell({ seconds: 5 });
});

test("a message just inside the limits is answered", async () => {
  const { call, expectWell } = serve();
  const unknown = Object.fromEntries(Array.from({ length: 99_000 }, (_, i) => [`key${i}`, null]));
  expect(await call("get_me", JSON.stringify(unknown))).toMatchObject({ login: "maintainer" });
  expect(await call("list_issues", `{"labels":${many(99_000, "true")}}`)).toMatchObject({
    error: { code: "invalid_arguments" },
  });
  const file = {
    ...APP,
    path: "big.txt",
    branch: "main",
    bypass_rules: true,
    message: "Add",
    content: `${"x".repeat(78)}\n`.repeat(200_000),
  };
  expect(await call("create_or_update_file", JSON.stringify({ ...file, confirm: false }))).toMatchObject({
    reason: "preview",
  });
  await expectWell({ seconds: 15 });
});

test("a file over 100 MB is refused unread, and a log far over the cap is streamed", async () => {
  const { call, expectWell } = serve();
  const lift = hub.sandbox.inject({ headers: { "content-length": String(101 * MIB) } });
  expect(await call("get_file_contents", JSON.stringify({ ...APP, path: "README.md" }))).toMatchObject({
    error: { code: "too_large" },
  });
  lift();

  const block = Buffer.from(`${"x".repeat(63)}\n`.repeat(MIB / 64));
  const storage = createServer((_, reply) =>
    Readable.from([...Array.from({ length: 400 }, () => block), "the end\n"]).pipe(reply),
  );
  await once(storage.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void storage.close());
  const location = `http://127.0.0.1:${storage.address().port}/log`;
  hub.sandbox.inject({ route: "/repos/{owner}/{repo}/actions/jobs/{job_id}/logs", status: 302, headers: { location } });
  const { jobs } = await hub.github(
    `GET /repos/acme/app/actions/runs/${(await hub.github("GET /repos/acme/app/actions/runs")).workflow_runs[0].id}/jobs`,
  );
  const tail = await call(
    "get_job_logs",
    JSON.stringify({ ...APP, job_id: jobs[0].id, return_content: true, tail_lines: 2 }),
  );
  expect(JSON.stringify(tail)).toContain("the end");
  await expectWell({ seconds: 5 });
});

test("a scenario file over 10 MiB is refused unread", async () => {
  const file = join(start(["--version"]).temp, "large.yaml");
  writeFileSync(file, "");
  truncateSync(file, 4096 * MIB);
  const { status, stderr } = await run(["tools", `--sandbox=${file}`], CAPPED);
  expect([status, stderr]).toEqual([1, expect.stringContaining("the limit is 10 MiB")]);
});
