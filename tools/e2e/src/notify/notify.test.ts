import { writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { withdrawAllOf } from "@hubward/changes";
import { findFaults, notificationSchema } from "@hubward/core/formats";
import { slackFormat, startNotifier, webhookFormat } from "@hubward/proxy/notify";
import { memoryStore, openStore } from "@hubward/store";
import { expect, onTestFinished, test } from "vitest";
import { guard, policyText, scratchFile } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { serveCurious } from "../proxy/curious.ts";
import { newSecret, startReceiver } from "./receiver.ts";

const hub = await useHub();
const rules = [{ policy_input_mode: "review_required" }];
const comment = (body) => ["add_issue_comment", { ...APP, issue_number: 1, body }];
const SOON = { timeout: 20_000 };
const DAY_MS = 86_400_000;

async function notify(store, { url, secret }, options) {
  const notifier = await startNotifier({ store, url, format: webhookFormat([secret]), ...options });
  onTestFinished(() => notifier.close());
  return notifier;
}

const faultsIn = async ({ events }) =>
  (await Promise.all(events().map((event) => findFaults(notificationSchema, event)))).flat();

async function setUp({ reply, server = hub.service(), policy = { rules }, ...options } = {}) {
  const clock = { aheadMs: 0 };
  const store = memoryStore(() => Date.now() + clock.aheadMs);
  const [receiver, log] = [await startReceiver(reply), []];
  const notifier = await notify(store, receiver, { log: (line) => log.push(line), ...options });
  const agent = await guard(server, policy, { store });
  const queue = async (...call) => String((await agent.fail(...call)).approval_id);
  const typesOf = (id) => receiver.events().flatMap(({ type, data }) => (data.id === id ? type : []));
  return { clock, store, receiver, log, notifier, agent, queue, typesOf };
}

test("each review and its fate is posted once, signed, with a link", async () => {
  const { clock, store, receiver, notifier, agent, queue, typesOf } = await setUp({
    publicUrl: "https://mcp.example.com/team/",
  });
  const [approved, denied, unused] = [
    await queue(...comment("A")),
    await queue(...comment("B")),
    await queue(...comment("C")),
  ];
  await agent.fail(...comment("A"));
  await agent.approvals.decide(approved, "approved", "ada");
  await agent.call(...comment("A"));
  await agent.approvals.decide(denied, "denied", "ada", "It quotes the contract");
  await agent.approvals.decide(unused, "approved", "ada");
  const withdrawn = (await (await agent.join({ caller: "gone" })).fail(...comment("D"))).approval_id;
  await store.transaction((transaction) => withdrawAllOf("gone", "Its key was revoked.", transaction, store.now()));
  const expired = await queue(...comment("E"));
  clock.aheadMs = DAY_MS;

  await expect.poll(() => receiver.posts, SOON).toHaveLength(11);
  expect([approved, denied, unused, withdrawn, expired].map(typesOf)).toEqual([
    ["review.pending", "review.approved"],
    ["review.pending", "review.denied"],
    ["review.pending", "review.approved", "review.expired"],
    ["review.pending", "review.withdrawn"],
    ["review.pending", "review.expired"],
  ]);
  expect(receiver.events().find(({ type }) => type === "review.denied")).toEqual({
    version: "hubward-notification/v1",
    type: "review.denied",
    timestamp: expect.stringMatching(/Z$/),
    data: {
      id: denied,
      state: "denied",
      summary: "Comment on issue #1",
      caller: "agent",
      tool: "add_issue_comment",
      effect: "write",
      repository: "acme/app",
      rule: expect.any(String),
      approvals: { needed: 1, given: [] },
      reviewer: "ada",
      expires_at: (await agent.approvals.get(denied)).expires_at,
      url: `https://mcp.example.com/team/dashboard/#/reviews/${denied}`,
    },
  });
  expect(await faultsIn(receiver)).toEqual([]);
  await expect.poll(() => notifier.measure(), SOON).toEqual({ count: 0 });
});

test("a message says who must review, and another follows each approval that is not the last and each new reviewer", async () => {
  const of = (groups) => ({ rules, reviewers: { groups }, approvals: 2 });
  const [signed, slack] = await Promise.all(
    [{}, { format: slackFormat }].map(async (options) => {
      const { receiver, agent, queue } = await setUp({ policy: of("security"), ...options });
      const id = await queue(...comment("A"));
      const approve = (name) => agent.approvals.decide(id, "approved", { name, groups: ["security"] }, "The merger");
      await approve("user:ada@example.com");
      writeFileSync(agent.file, policyText(of(["security", "release"])));
      await expect.poll(() => receiver.posts, SOON).toHaveLength(3);
      await approve("bob");
      await expect.poll(() => receiver.posts, SOON).toHaveLength(4);
      return receiver;
    }),
  );
  const rows = signed.events().map(({ type, data: { state, approvals } }) => [type, state, approvals.given.length]);
  expect(rows).toEqual([
    ["review.pending", "pending", 0],
    ["review.updated", "pending", 1],
    ["review.updated", "pending", 1],
    ["review.approved", "approved", 2],
  ]);
  expect(signed.events()[0].data.approvals).toMatchObject({ needed: 2, reviewers: { groups: ["security"] } });
  expect(await faultsIn(signed)).toEqual([]);
  expect(JSON.stringify(signed.events())).not.toMatch(/merger|isUpdate/);
  const call = "Comment on issue #1 in acme/app, for agent";
  const soFar = `Still waiting for review: ${call}\nApproved so far by user∶ada＠example․com. It needs 1 more approval`;
  expect(slack.posts.map(({ body }) => JSON.parse(body).blocks[0].text.text)).toEqual([
    `Waiting for review: ${call}\nIt needs 2 approvals from the group security.`,
    `${soFar} from the group security.`,
    `${soFar} from the group security or the group release.`,
    `Approved by user∶ada＠example․com, bob: ${call}`,
  ]);
});

test("a message quotes no argument, of a set or of another server's tool either", async () => {
  const own = await setUp();
  const [tool, args] = comment("The merger is on Friday");
  await own.queue("apply_changes", { title: "Announce the merger", steps: [{ tool, arguments: args }] });
  const other = await setUp({ server: { url: (await serveCurious()).url } });
  await other.queue("log", { info: "The merger is on Friday" });
  const events = () => [...own.receiver.events(), ...other.receiver.events()];
  await expect
    .poll(() => events().map(({ data }) => data.summary), SOON)
    .toEqual(["Apply 1 step in acme/app", "Call log"]);
  expect(JSON.stringify(events())).not.toContain("merger");
});

test("in Slack's form a branch's name can neither mention nor link, nor give away a secret", async () => {
  const secrets = ["correct-horse-battery"];
  const { receiver, queue } = await setUp({ format: slackFormat, publicUrl: "https://mcp.example.com", secrets });
  const id = await queue("create_branch", {
    ...APP,
    branch: "<!channel>@here&#general/www.evil.com/correct-horse-battery",
  });
  await expect.poll(() => receiver.posts, SOON).toHaveLength(1);
  const line =
    "Waiting for review: Create the branch ‹!channel›＠here&amp;＃general/www․evil․com/⟦hubward∶redacted⟧ from main in acme/app, for agent";
  const link = `<https://mcp.example.com/dashboard/#/reviews/${id}|Open review ${id}>`;
  expect(JSON.parse(receiver.posts[0].body)).toEqual({
    text: `${line}\n${link}`,
    blocks: [
      { type: "section", text: { type: "plain_text", text: line, emoji: false } },
      { type: "context", elements: [{ type: "mrkdwn", text: link, verbatim: true }] },
    ],
    unfurl_links: false,
    unfurl_media: false,
  });
});

test("a message that fails is tried again later under its id, and holds back only its own review", async () => {
  const refused = new Set();
  const { clock, receiver, log, agent, queue, typesOf } = await setUp({
    reply: (body) => [refused.size === 0 || refused.has(JSON.parse(body).data.id) ? 500 : 200],
  });
  const stuck = await queue(...comment("A"));
  refused.add(stuck);
  await agent.approvals.decide(stuck, "denied", "ada");
  const other = await queue(...comment("B"));
  await expect.poll(() => typesOf(other), SOON).toEqual(["review.pending"]);
  expect(typesOf(stuck)).toEqual([]);
  refused.clear();
  refused.add("none");
  clock.aheadMs = 600_000;
  await expect.poll(() => typesOf(stuck), SOON).toEqual(["review.pending", "review.denied"]);
  const tries = receiver.posts.filter(({ body }) => body.includes(stuck) && body.includes("review.pending"));
  expect(tries.length).toBeGreaterThan(1);
  expect(new Set(tries.map(({ headers, body }) => headers["webhook-id"] + body)).size).toBe(1);
  expect(log[0]).toBe("A notification was not delivered, and will be tried again: it answered HTTP 500.");
  expect(log.at(-1)).toBe("Notifications are being delivered again.");
});

test("after Retry-After nothing is sent, and what is never delivered is given up", async () => {
  const { clock, receiver, notifier, agent, queue } = await setUp({ reply: () => [429, { "retry-after": "60" }] });
  for (const body of ["A", "B"]) await agent.approvals.decide(await queue(...comment(body)), "denied", "ada");
  await expect.poll(() => receiver.posts, SOON).toHaveLength(1);
  await setTimeout(700);
  expect(receiver.posts).toHaveLength(1);
  expect(await notifier.measure()).toMatchObject({ count: 4 });
  clock.aheadMs = 4 * DAY_MS;
  await queue(...comment("C"));
  expect(await notifier.measure()).toMatchObject({ count: 1 });
});

test("replicas send a message once, and a proxy with another URL or none on the same store sends nothing", async () => {
  const file = scratchFile("store.db", "");
  const [one, other, strange, silent] = [
    await openStore(file),
    await openStore(file),
    await openStore(file),
    await openStore(file),
  ];
  for (const store of [one, other, strange, silent]) onTestFinished(() => store.close());
  const [receiver, stranger] = [await startReceiver(() => setTimeout(100, [200])), await startReceiver()];
  const notifier = await notify(one, receiver);
  await Promise.all([notify(other, receiver), notify(strange, stranger)]);
  const [agent, unheard] = [
    await guard(hub.service(), { rules }, { store: one }),
    await guard(hub.service(), { rules }, { store: silent }),
  ];
  await unheard.fail(...comment("Unheard"));
  for (const body of "ABCD")
    await unheard.approvals.decide((await agent.fail(...comment(body))).approval_id, "denied", "ada");
  await expect.poll(() => notifier.measure(), SOON).toEqual({ count: 0 });
  expect(new Set(receiver.posts.map(({ headers }) => headers["webhook-id"])).size).toBe(8);
  expect(receiver.posts).toHaveLength(8);
  expect(stranger.posts).toEqual([]);
});

test("both secrets sign while one replaces the other, and a URL's login is sent", async () => {
  const [receiver, next, store] = [await startReceiver(), newSecret(), memoryStore()];
  const url = receiver.url.replace("//", "//hub:p%40ss@");
  await notify(store, receiver, { url, format: webhookFormat([receiver.secret, next]) });
  await (await guard(hub.service(), { rules }, { store })).fail(...comment("A"));
  await expect.poll(() => receiver.events(next), SOON).toHaveLength(1);
  expect(receiver.events()).toHaveLength(1);
  expect(() => receiver.events(newSecret())).toThrow("No matching signature");
  expect(receiver.posts[0].headers.authorization).toBe(`Basic ${btoa("hub:p@ss")}`);
});
