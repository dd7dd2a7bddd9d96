import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { enqueue, Journal, Write } from "@hubward/changes";
import { serveDashboard } from "@hubward/proxy/dashboard";
import { recordsIn } from "@hubward/proxy/records";
import { memoryStore, openStore } from "@hubward/store";
import { defaultStore } from "@hubward/store/internal";
import { parse } from "csv-parse/sync";
import { expect, onTestFinished, test, vi } from "vitest";
import { run, runAnswering, start, TERMINAL } from "../cli/command.ts";
import { scratch } from "./scratch.ts";

const WHO = { server: "github.com", caller: "bot", policy: "abc", rule: "comments", reason: "Reviewed." };
const BODY = `Fine\u001B[2K\u202E\u{E0041}\nstate: approved\n${"long ".repeat(20_000)}END`;

const INTENT = {
  ...WHO,
  keeper: "proxy",
  steps: [{ tool: "add_issue_comment", arguments: { body: BODY } }],
  digest: "d",
  targetKey: "d",
  effect: "write",
  repository: "acme/app",
  target: "#7",
};
const LINK = `https://github.com/acme/app/issues/7#issuecomment-${"1".repeat(60)}`;

const queue = (store) => enqueue(new Journal(store, () => {}), { intent: INTENT, pins: {} }, { reason: WHO.reason });

/** Sends the approved call, and gives a function that records an outcome of it. */
async function send(store) {
  const write = await Write.open(new Journal(store, () => {}), INTENT);
  const set = await write.begin({ set: write.standing, reason: "Approved.", pins: {}, baseline: {} });
  await write.close();
  return (state, outcome) => write.finish(set, { state, outcome });
}

/** A store with one call waiting, whose agent has tried to fool whoever reads it. */
async function waiting() {
  const env = { HUBWARD_HOME: scratch() };
  const store = await openStore(defaultStore(env));
  onTestFinished(() => store.close());
  const records = recordsIn(store);
  const { id } = await queue(store);
  return {
    ...records,
    id,
    store,
    env,
    hubward: (line, more) => run(line.split(" "), { ...env, ...more }),
    person: (line, answer) => runAnswering(answer, line.split(" "), env),
  };
}

test("a reviewer sees every argument whole and harmless, and decides with their own key", async () => {
  const { id, hubward, person, approvals, keys } = await waiting();
  const [listed, shown, added] = await Promise.all([
    hubward("approvals"),
    hubward(`approvals show ${id}`),
    person("keys add maintainer --role reviewer", "y"),
  ]);
  expect(listed.stdout.trim().split("\n")).toEqual([expect.stringMatching(/^ID/), expect.stringContaining(id)]);
  expect(listed.stdout + shown.stdout).toMatch(/^[\n -~…]*$/);
  expect(shown.stdout.match(/^state: .*/gm)).toEqual(["state: pending"]);
  expect(shown.stdout).toContain(`\\u{202E}\\u{E0041}`);
  expect(shown.stdout).toContain(`${"long ".repeat(20_000)}END`);

  const own = await keys.add({ name: "bot", role: "reviewer" });
  const refused = await Promise.all(
    [{}, { HUBWARD_REVIEWER_KEY: own }].map((env) => hubward(`approvals approve ${id}`, env)),
  );
  expect(refused).toMatchObject([
    { status: 1, stderr: expect.stringContaining("needs a reviewer's key") },
    { status: 1, stderr: expect.stringContaining("someone else must approve") },
  ]);
  await hubward(`approvals approve ${id}`, { HUBWARD_REVIEWER_KEY: added.stdout.trim() });
  expect(await approvals.get(id)).toMatchObject({ state: "approved", review: { reviewer: "maintainer" } });
});

test("approving without a key takes a terminal, which shows the whole call and asks", async () => {
  const { id, hubward, person, approvals } = await waiting();
  const approve = `approvals approve ${id}`;
  expect(await Promise.all([hubward(approve), person(approve, "")])).toMatchObject([
    { status: 1, stderr: expect.stringContaining("Approving needs a reviewer's key, or a person") },
    { status: 1, stderr: expect.stringContaining("Nothing was changed") },
  ]);
  expect((await approvals.get(id)).state).toBe("pending");

  const { stderr } = await person(approve, "y");
  expect(stderr).toContain(`${"long ".repeat(20_000)}END`);
  expect(stderr).not.toContain("\u202E");
  expect(await approvals.get(id)).toMatchObject({
    state: "approved",
    review: { reviewer: expect.stringMatching(/^operator:/) },
  });
  await hubward(`approvals deny ${id}`);
  expect((await approvals.get(id)).state).toBe("denied");
});

test("changing reviewers takes a reviewer's key or a terminal, and the last one's going opens nothing", async () => {
  const { id, hubward, person, approvals, keys, audit } = await waiting();
  const refusal = { status: 1, stdout: "", stderr: expect.stringContaining("needs a reviewer's key") };
  expect(await hubward("keys add self --role reviewer")).toMatchObject(refusal);

  const caller = await keys.add({ name: "maintainer", role: "caller" });
  const HUBWARD_REVIEWER_KEY = await keys.add({ name: "maintainer", role: "reviewer" });
  expect(
    await Promise.all([
      hubward("keys revoke maintainer"),
      hubward("keys add self --role reviewer", { HUBWARD_REVIEWER_KEY: caller }),
      person("keys revoke maintainer", "n"),
    ]),
  ).toMatchObject([refusal, { status: 1 }, { status: 1 }]);
  expect(await keys.list()).toHaveLength(2);

  expect((await hubward("keys revoke maintainer", { HUBWARD_REVIEWER_KEY })).stderr).toContain("No reviewer is left");
  expect((await audit.events("newest first").next()).value.event).toMatchObject({ by: "maintainer" });
  expect(await Promise.all([person(`approvals approve ${id}`, "y"), hubward(`approvals deny ${id}`)])).toMatchObject([
    refusal,
    refusal,
  ]);
  expect([await keys.list(), (await approvals.get(id)).state]).toEqual([[], "pending"]);
});

test("a dashboard whose address went to no terminal approves only with a key", async () => {
  const { id, env, keys } = await waiting();
  const { url } = JSON.parse(await start(["dashboard", "--json"], env).printed(/\n/));
  const approve = async (headers) =>
    (await fetch(`${url}api/approvals/${id}`, { method: "POST", body: '{"verdict":"approved"}', headers })).status;
  expect(await approve()).toBe(401);
  expect(await approve({ authorization: `Bearer ${await keys.add({ name: "maintainer", role: "reviewer" })}` })).toBe(
    200,
  );
});

test("the log is listed, exported as text, and verified", async () => {
  const { hubward, audit, env } = await waiting();
  for (const tool of ['=HYPERLINK("x"),\n1', "list_issues"])
    await audit.decision({ ...WHO, tool, verdict: "refuse", dispatched: false });
  const [listed, csv, jsonl, verified, missing] = await Promise.all(
    [
      "audit --tool list_issues",
      "audit export --format csv",
      "audit export",
      "audit verify",
      "audit verify --store typo.db",
    ].map((line) => hubward(line)),
  );
  expect(listed.stdout).toMatch(/^LINE.*\n3 .* bot +list_issues +refused.*\n$/);
  expect(parse(csv.stdout, { bom: true, columns: true })).toMatchObject([
    { result: "review" },
    { tool: `'=HYPERLINK("x"),\n1`, dispatched: "false" },
    { number: "3" },
  ]);
  expect(verified).toMatchObject({ status: 0, stdout: expect.stringContaining("All 3 lines are intact") });
  expect(missing).toMatchObject({ status: 1, stderr: "hubward: There is no store at typo.db.\n" });

  const file = join(env.HUBWARD_HOME, "export.jsonl");
  writeFileSync(file, `\uFEFF${jsonl.stdout.replace("list_issues", "get_me").replaceAll("\n", "\r\n")}`);
  expect(await run(["audit", "verify", file])).toMatchObject({ status: 1, stdout: "Line 3 has been altered.\n" });
});

test("a write's latest outcome, place and link are in every listing and in the CSV", async () => {
  const { id, store, hubward, approvals } = await waiting();
  await approvals.decide(id, "approved", "maintainer");
  const finish = await send(store);
  await finish("applying", { outcome: "unknown", code: "outcome_unknown" });
  await finish("applied", { outcome: "ok", written: true, link: LINK });
  const [table, json, csv, list, show] = await Promise.all(
    [
      "audit --result written",
      "audit --result allowed --json",
      "audit export --format csv",
      "approvals --all",
      `approvals show ${id}`,
    ].map(async (line) => (await hubward(line)).stdout),
  );
  for (const text of [table, list]) expect(text).toMatch(new RegExp(` written .*acme/app#7 .*It landed. +${LINK}\n$`));
  expect(show).toContain(`result: written\nexplanation: It landed.\nlink: ${LINK}\n`);
  const written = { result: "written", repository: "acme/app", target: "#7", link: LINK };
  expect(JSON.parse(json)).toMatchObject([written]);
  expect(parse(csv, { bom: true, columns: true }).slice(2)).toMatchObject([
    written,
    { outcome: "unknown", written: "" },
    { outcome: "ok", written: "true" },
  ]);
});

test("a key in a reason given at the terminal is not kept", async () => {
  const { id, hubward, keys, audit, approvals } = await waiting();
  const key = await keys.add({ name: "maintainer", role: "reviewer" });
  await hubward(`approvals deny ${id} --reason ${key}`, { HUBWARD_REVIEWER_KEY: key });
  const kept = [await approvals.get(id), (await audit.events("newest first").next()).value];
  expect(kept).toMatchObject([{ state: "denied" }, { event: { verdict: "denied" } }]);
  expect(JSON.stringify(kept)).not.toContain(key.slice(-48));
});

test("the dashboard answers only its own page, at its secret address", async () => {
  const { id, env, approvals } = await waiting();
  const { url } = JSON.parse(await start(["dashboard", "--json"], { ...env, ...TERMINAL }).printed(/}/));
  const { origin } = new URL(url);
  const decide = async (base, headers, body = '{"verdict":"approved"}') =>
    (await fetch(`${base}api/approvals/${id}`, { method: "POST", body, headers })).status;

  const page = await fetch(url);
  expect([page.status, page.headers.get("referrer-policy")]).toEqual([200, "no-referrer"]);
  expect(page.headers.get("content-security-policy")).toContain("script-src 'self';");
  expect((await fetch(origin)).status).toBe(403);
  expect(
    await new Promise((done) =>
      get(url, { headers: { host: "example.test" } }, (reply) => done(reply.resume().statusCode)),
    ),
  ).toBe(403);
  expect(await decide(`${origin}/guess/`, { origin })).toBe(403);
  for (const other of ["http://127.0.0.1:1", "https://example.test", "null"])
    expect(await decide(url, { origin: other })).toBe(403);
  expect(await decide(url, { origin }, "{")).toBe(400);
  expect((await approvals.get(id))?.state).toBe("pending");
  expect([await decide(url, { origin }), await decide(url, { origin })]).toEqual([200, 409]);
});

test("the dashboard's list reads a call whole only when it has changed", async () => {
  const store = memoryStore();
  const records = recordsIn(store);
  const read = vi.spyOn(records.approvals, "require");
  const handle = await serveDashboard({ records, assets: {} });
  onTestFinished(() => handle.close());
  const results = async () =>
    (await (await fetch(`${handle.url}api/overview`)).json()).reviews.map(({ result }) => result);
  const { id } = await queue(store);
  expect(await results()).toEqual(["pending"]);
  await records.approvals.decide(id, "approved", "maintainer");
  const finish = await send(store);
  expect([await results(), await results(), read.mock.calls.length]).toEqual([["unknown"], ["unknown"], 2]);
  await finish("applied", { outcome: "ok", written: true });
  expect(await results()).toEqual(["written"]);
});
