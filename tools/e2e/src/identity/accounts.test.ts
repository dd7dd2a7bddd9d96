import { createGitHub, resolveHost } from "@hubward/github";
import { webFlow } from "@hubward/github/sign-in";
import { connect } from "@hubward/mcp";
import { createProxy, recordsIn } from "@hubward/proxy";
import { Accounts, withOwnAccounts } from "@hubward/proxy/identity";
import { memoryStore, openStore } from "@hubward/store";
import { expect, onTestFinished, test } from "vitest";
import { ALLOW, gateway } from "../gateway/gateway.ts";
import { connectClient } from "../harness/clients.ts";
import { policyText, scratchFile } from "../harness/guard.ts";
import { useHub } from "../harness/hub.ts";
import { createSchema } from "../harness/postgres.ts";
import { LINK_APP, LINK_KEY, scenario } from "./linking.ts";

const hub = await useHub({ scenario });
const ADA = "user:ada@example.com";
const POSTGRES = process.env.HUBWARD_TEST_POSTGRES;
const HOUR = 3_600_000;

async function setUp(open = async (now) => memoryStore(now)) {
  const clock = { now: Date.now() };
  const store = await open(() => clock.now);
  const github = createGitHub({ host: resolveHost(hub.sandbox.url), userAgent: "test" });
  onTestFinished(() => github.close());
  const replica = ({ secrets = [LINK_KEY], on = store, ...app } = {}) =>
    new Accounts({ store: on, secrets, app: webFlow(github, { ...LINK_APP, ...app }), log() {} });
  const attempt = { redirectUri: "http://127.0.0.1/linked", state: "state", verifier: "verifier" };
  async function link() {
    const address = `${webFlow(github, LINK_APP).addressFor(attempt)}&login=contributor`;
    const { headers } = await fetch(address, { redirect: "manual" });
    await replica().link(ADA, new URL(headers.get("location")).searchParams.get("code"), attempt);
  }
  await link();
  return { clock, store, replica, link, token: await replica().findToken(ADA), ...recordsIn(store) };
}

async function loginOf(token) {
  const response = await fetch(`${hub.sandbox.url}/api/v3/user`, { headers: { authorization: `Bearer ${token}` } });
  return response.ok ? (await response.json()).login : response.status;
}

test.for([
  ["SQLite", async () => scratchFile("store.db", "")],
  ...(POSTGRES ? [["PostgreSQL", () => createSchema(POSTGRES)]] : []),
])("replicas on %s renew a token once, and all get the new one", async ([, createPlace]) => {
  const place = await createPlace();
  async function open(now) {
    const store = await openStore(place);
    onTestFinished(() => store.close());
    return Object.assign(store, { now });
  }
  const { clock, store, replica, token } = await setUp(open);
  const stores = [store, await open(() => clock.now)];
  const used = new Set([token]);
  for (const hours of [7.95, 100]) {
    clock.now += hours * HOUR;
    const tokens = new Set(
      await Promise.all(Array.from({ length: 8 }, (_, index) => replica({ on: stores[index % 2] }).findToken(ADA))),
    );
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

test.for([0, 9])("a gateway with the key revokes a link that an operator has ended %i hours on", async (hours) => {
  const { clock, store, replica, links, token } = await setUp();
  clock.now += hours * HOUR;
  await links.retire(ADA, "operator");
  await replica({ secrets: ["another-key-that-is-long-enough-too"] })
    .watchUnlinked()
    .close();
  expect([await replica().findToken(ADA), await loginOf(token)]).toEqual([undefined, "contributor"]);
  await Promise.all([replica(), replica()].map((one) => one.watchUnlinked().close()));
  const revocations = hub.sandbox.journal.filter(({ path }) => path.endsWith("/grant"));
  expect(revocations).toMatchObject([{ status: 204 }]);
  expect([await loginOf(token), await store.list("github-unlinked")]).toEqual([401, []]);
});

test("a link that has been made again since is not revoked with the old one", async () => {
  const { replica, links, link } = await setUp();
  await links.retire(ADA, "operator");
  await link();
  await replica().watchUnlinked().close();
  expect([await loginOf(await replica().findToken(ADA)), await links.listRetired()]).toEqual(["contributor", []]);
});

test("whoever has no link is told how to make one, also by a server that does not start without a token", async () => {
  const { store, replica } = await setUp();
  const setting = { host: "github.test", page: new URL("https://mcp.example.com/github/"), version: "0", log() {} };
  const open = async ({ credential }, connecting) => {
    if (!credential) throw new Error("It needs a token.");
    return connect({ service: hub.service({ token: credential }) }, connecting);
  };
  const policy = scratchFile("policy.json", policyText({ rules: [ALLOW] }));
  const alone = await createProxy({ policy, store, open, server: "github", version: "0", log() {} });
  onTestFinished(() => alone.close());
  const several = await gateway({ github: { open, github: setting.host } });
  for (const [proxy, name] of [
    [alone, "get_me"],
    [several.proxy, "github__get_me"],
  ]) {
    const ask = async (caller) => {
      const { sdk, close } = await connectClient(
        await withOwnAccounts(proxy, replica(), setting).serviceFor(caller),
        {},
      );
      onTestFinished(close);
      return [sdk.getInstructions(), (await sdk.callTool({ name, arguments: {} })).content[0].text];
    };
    const told = expect.stringContaining(setting.page.href);
    expect(await ask({ name: "user:bob@example.com" })).toEqual([told, told]);
    expect((await ask({ name: ADA }))[1]).toContain("contributor");
  }
});
