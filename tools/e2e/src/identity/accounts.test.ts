import { createGitHub, resolveHost } from "@hubward/github";
import { webFlow } from "@hubward/github/sign-in";
import { recordsIn } from "@hubward/proxy";
import { Accounts } from "@hubward/proxy/identity";
import { memoryStore } from "@hubward/store";
import { expect, onTestFinished, test } from "vitest";
import { useHub } from "../harness/hub.ts";
import { LINK_APP, LINK_KEY, scenario } from "./linking.ts";

const hub = await useHub({ scenario });
const ADA = "user:ada@example.com";
const HOUR = 3_600_000;

async function setUp() {
  const clock = { now: Date.now() };
  const store = memoryStore(() => clock.now);
  const github = createGitHub({ host: resolveHost(hub.sandbox.url), userAgent: "test" });
  onTestFinished(() => github.close());
  const replica = ({ secrets = [LINK_KEY], ...app } = {}) =>
    new Accounts({ store, secrets, app: webFlow(github, { ...LINK_APP, ...app }), log() {} });
  const attempt = { redirectUri: "http://127.0.0.1/linked", state: "state", verifier: "verifier" };
  const answer = await fetch(`${webFlow(github, LINK_APP).addressFor(attempt)}&login=contributor`, {
    redirect: "manual",
  });
  await replica().link(ADA, new URL(answer.headers.get("location")).searchParams.get("code"), attempt);
  return { clock, store, replica, token: await replica().findToken(ADA), ...recordsIn(store) };
}

async function loginOf(token) {
  const response = await fetch(`${hub.sandbox.url}/api/v3/user`, { headers: { authorization: `Bearer ${token}` } });
  return response.ok ? (await response.json()).login : response.status;
}

test("replicas renew a token once, and all get the new one", async () => {
  const { clock, replica, token } = await setUp();
  const used = new Set([token]);
  for (const hours of [7.95, 100]) {
    clock.now += hours * HOUR;
    const tokens = new Set(await Promise.all(Array.from({ length: 8 }, () => replica().findToken(ADA))));
    expect(tokens.size).toBe(1);
    used.add(...tokens);
  }
  expect(await Promise.all([...used].map(loginOf))).toEqual([401, 401, "contributor"]);
  expect(hub.sandbox.journal.filter(({ path }) => path.endsWith("/access_token"))).toHaveLength(3);
});

test("tokens open only with the key, for their person and their app", async () => {
  const { store, replica, token } = await setUp();
  const stored = await store.get(`github-link:${ADA}`);
  expect(stored).not.toMatch(/gh[uor]_[\da-f]{36}/);
  await store.put("github-link:user:eve", stored.replace(ADA, "user:eve"), Infinity);
  const other = "another-key-that-is-long-enough-too";
  const found = await Promise.all([
    replica({ secrets: [other, LINK_KEY] }).findToken(ADA),
    replica({ secrets: [other] }).findToken(ADA),
    replica({ clientId: "another-app" }).findToken(ADA),
    replica().findToken("user:eve"),
  ]);
  expect(found).toEqual([token, undefined, undefined, undefined]);
});

test("a renewal that fails through no fault of the token keeps the link", async () => {
  const { clock, replica, token } = await setUp();
  const broken = replica({ clientSecret: "wrong" });
  clock.now += 7.95 * HOUR;
  expect(await broken.findToken(ADA)).toBe(token);
  clock.now += HOUR;
  await expect(broken.findToken(ADA)).rejects.toThrow("incorrect_client_credentials");
  expect(await loginOf(await replica().findToken(ADA))).toBe("contributor");
});

test("a grant that was revoked at GitHub ends the link", async () => {
  const { clock, store, replica, links } = await setUp();
  const stored = await store.get(`github-link:${ADA}`);
  expect(await replica().unlink(ADA)).toBe(true);
  await store.put(`github-link:${ADA}`, stored, Infinity);
  clock.now += 9 * HOUR;
  expect([await replica().findToken(ADA), await links.list()]).toEqual([undefined, []]);
});

test("a link that is removed during a renewal stays removed, as does one that GitHub could not be told of", async () => {
  const { clock, replica, links } = await setUp();
  clock.now += 9 * HOUR;
  const release = hub.hold({ path: "/login/oauth/access_token" });
  const renewing = replica().findToken(ADA);
  await expect.poll(() => hub.sandbox.journal.filter(({ path }) => path.endsWith("/access_token"))).toHaveLength(2);
  await links.remove(ADA, "operator");
  release();
  expect([await renewing, await links.list()]).toEqual([undefined, []]);

  const second = await setUp();
  expect([await second.replica({ clientSecret: "wrong" }).unlink(ADA), await second.links.list()]).toEqual([false, []]);
});
