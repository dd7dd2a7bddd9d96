import { createGitHub } from "@hubward/github";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scenarioWith } from "../harness/elsewhere.ts";
import { APP, useHub } from "../harness/hub.ts";
import { THOROUGH } from "../harness/seed.ts";

const hub = await useHub({ scenario: scenarioWith({ standsFor: "github.com", secondaryRateLimits: true }) });

const SECONDARY = { status: 403, body: { message: "You have exceeded a secondary rate limit." } };
const COMMENTS = "/repos/acme/app/issues/1/comments";
const comment = (n) => ({ ...APP, issue_number: 1, body: `Note ${n}`, confirm: true });
const refusals = () => hub.sandbox.journal.filter(({ status }) => status === 403);

async function inSeries(times, run) {
  for (let n = 0; n < times; n++) await run(n);
}

async function secondsOf(run) {
  const start = hub.clock.now();
  await run();
  return (hub.clock.now() - start) / 1000;
}

describe("the sandbox", () => {
  async function send(method, path, body, token = hub.sandbox.token) {
    const headers = { authorization: `Bearer ${token}` };
    const reply = await fetch(hub.sandbox.host.rest + path, { method, headers, body: JSON.stringify(body) });
    await reply.arrayBuffer();
    return [reply.status, reply.headers.get("retry-after")];
  }
  const post = (token) => send("POST", COMMENTS, { body: "Hi" }, token);

  test("lets each user create 80 things in a minute, and makes nothing that it refuses", async () => {
    const { comments } = await hub.github("GET /repos/acme/app/issues/1");
    await inSeries(80, () => post());
    hub.wait(20_000);
    expect(await post()).toEqual([403, "40"]);
    expect(await hub.github("GET /repos/acme/app/issues/1")).toMatchObject({ comments: comments + 80 });
    expect(await post(hub.sandbox.tokenOf("contributor"))).toEqual([201, null]);
    hub.wait(40_000);
    expect(await post()).toEqual([201, null]);
  });

  test("gives each endpoint 900 points a minute, of which a write takes five", async () => {
    const rename = () => send("PATCH", "/repos/acme/app/labels/bug", { color: "ffffff" });
    await inSeries(180, rename);
    expect(refusals()).toEqual([]);
    expect(await rename()).toEqual([403, "60"]);
    expect(await post()).toEqual([201, null]);
  });

  test("takes 100 requests at once", async () => {
    const release = hub.hold({ route: "/user" });
    const held = Array.from({ length: 100 }, () => send("GET", "/user"));
    await vi.waitUntil(() => hub.sandbox.journal.length === 100, 10_000);
    expect(await send("GET", "/repos/acme/app")).toEqual([403, "60"]);
    release();
    expect(await Promise.all(held)).toEqual(held.map(() => [200, null]));
    expect(await send("GET", "/repos/acme/app")).toEqual([200, null]);
  });
});

describe("a long run of calls trips no limit", () => {
  test("100 comments: ten at once, then one a second", async () => {
    const agent = await hub.connect();
    const seconds = [];
    await inSeries(100, async (n) => seconds.push(await secondsOf(() => agent.call("add_issue_comment", comment(n)))));
    expect(seconds).toEqual([...Array(10).fill(0), ...Array(90).fill(1)]);
    expect(hub.mutations().map(({ status }) => status)).toEqual(Array(100).fill(201));
  });

  test.runIf(THOROUGH)("200 label changes", async () => {
    const agent = await hub.connect();
    const relabel = (n) => ({ ...APP, method: "update", issue_number: 1, labels: [`step-${n}`] });
    await inSeries(200, (n) => agent.write("issue_write", relabel(n)));
    expect(hub.mutations()).toHaveLength(200);
    expect(refusals()).toEqual([]);
  });
});

test("near the hour's limit a write is refused unsent and says when to come back, but one that has begun is finished", async () => {
  const github = createGitHub({ host: hub.sandbox.host, userAgent: "test", clock: hub.clock });
  onTestFinished(() => github.close());
  const writer = () => github.writer({ token: hub.sandbox.token });
  const react = (client) =>
    client.rest("POST /repos/{owner}/{repo}/issues/{issue_number}/reactions", {
      ...APP,
      issue_number: 1,
      content: "+1",
    });
  await writer().rest("GET /user", {});

  await inSeries(479, () => react(writer()));
  const begun = writer();
  await inSeries(21, () => react(begun));
  expect(refusals()).toEqual([]);
  await expect(hub.github(`POST ${COMMENTS}`, { body: "The 501st" })).rejects.toThrow("secondary rate limit");

  const { code, details } = await react(writer()).catch((error) => error);
  expect(code).toBe("rate_limited");
  expect(hub.mutations()).toHaveLength(500);
  // What creates nothing is not held up.
  await writer().rest("DELETE /repos/{owner}/{repo}/labels/{name}", { ...APP, name: "bug" });
  hub.wait(details.retry_after_seconds * 1000);
  expect(await react(writer())).toMatchObject({ content: "+1" });
});

describe("when a limit is hit all the same", () => {
  /** As if the user had been busy in a browser. */
  const useUpMinute = () => inSeries(80, () => hub.github(`POST ${COMMENTS}`, { body: "Hi" }));
  const statuses = () => hub.mutations().map(({ status }) => status);

  test("a short wait is sat out, and the write is made once", async () => {
    const agent = await hub.connect();
    await useUpMinute();
    hub.wait(57_000);
    expect(await agent.call("add_issue_comment", comment(1))).toMatchObject({ written: true });
    expect(statuses()).toEqual([403, 201]);
  });

  test("a long wait goes back to the caller, nothing is sent meanwhile, and the user is not asked again", async () => {
    const user = vi.fn(() => ({ action: "accept", content: {} }));
    const agent = await hub.connect({ user });
    await useUpMinute();
    const fail = () => agent.fail("add_issue_comment", comment(1));
    expect(await fail()).toMatchObject({ code: "rate_limited", retry_after_seconds: 60 });
    hub.wait(45_000);
    expect(await fail()).toMatchObject({ code: "rate_limited", retry_after_seconds: 15 });
    hub.wait(15_000);
    expect(await agent.call("add_issue_comment", comment(1))).toMatchObject({ written: true });
    expect(statuses()).toEqual([403, 201]);
    expect(user).toHaveBeenCalledOnce();
  });

  test("a mutation is sent again too", async () => {
    const agent = await hub.connect();
    hub.sandbox.inject({ ...SECONDARY, headers: { "retry-after": "2" }, when: ({ mutation }) => mutation, times: 1 });
    const args = { method: "create_project", owner: "acme", title: "Plan" };
    expect(await agent.write("projects_write", args)).toMatchObject({ written: true });
    expect(statuses()).toEqual([403, 200]);
  });
});
