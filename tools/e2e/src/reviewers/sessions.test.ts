import { memoryStore } from "@hubward/store";
import { describe, expect, test } from "vitest";
import { PAGE, startDesk } from "./desk.ts";

const HOUR = 3_600_000;
const session = async (browser) => (await browser.send("GET", "api/session")).json();
const looks = async (browser) => (await browser.send("GET", "api/overview")).status;
const withKey = (browser, key, headers) => browser.send("POST", "api/session", { body: { key }, headers });

function storeWithClock() {
  const clock = { now: Date.now() };
  return { clock, store: memoryStore(() => clock.now) };
}

describe("a sign-in at the issuer", () => {
  test("begins at one replica, ends at another, and comes back to the review", async () => {
    const { newBrowser } = await startDesk();
    const browser = newBrowser();
    expect(await session(browser)).toMatchObject({ groups: [], roles: [], signIn: { oidc: true, key: true } });
    const { searchParams } = new URL((await newBrowser().send("GET", "sign-in")).headers.get("location"));
    expect(Object.fromEntries(searchParams)).toMatchObject({
      code_challenge_method: "S256",
      state: expect.any(String),
      nonce: expect.any(String),
    });

    const { headers } = await browser.signIn("carol", "#/reviews/0a1b");
    expect(headers.get("location")).toBe(`${PAGE}#/reviews/0a1b`);
    expect(headers.getSetCookie().at(-1)).toMatch(
      /^__Host-hubward-session=[\w-]{43}; Max-Age=28800; Path=\/; HttpOnly; Secure; SameSite=Strict$/,
    );
    const carol = { name: "user:carol@example.com", groups: ["reviewers", "security"], roles: ["reviewer"] };
    expect([await session(browser), await session(browser)]).toMatchObject([carol, carol]);
  });

  test("leads nowhere but to the page", async () => {
    const { headers } = await (await startDesk()).newBrowser().signIn("bob", "//other.example/\r\nX: y");
    expect(headers.get("location").split("#")[0]).toBe(PAGE);
  });

  test("works once, in the browser that began it, and with its own code", async () => {
    const { newBrowser } = await startDesk();
    const [browser, other] = [newBrowser(), newBrowser()];
    const problem = async (at, url) => new URL((await at.send("GET", url.href)).headers.get("location")).search;
    const [first, second] = [await browser.visitIssuer("bob"), await browser.visitIssuer("bob")];
    expect(await problem(other, first)).toBe("?sign-in=expired");
    const swapped = await other.visitIssuer("erin");
    swapped.searchParams.set("code", second.searchParams.get("code"));
    expect([await problem(other, swapped), await looks(other)]).toEqual(["?sign-in=failed", 401]);
    expect([await problem(browser, first), await problem(browser, first)]).toEqual(["", "?sign-in=expired"]);
  });

  test("takes no address that is not verified", async () => {
    const { newBrowser, log } = await startDesk();
    const browser = newBrowser();
    const { headers } = await browser.signIn("unverified", "#/reviews/0a");
    expect([headers.get("location"), await looks(browser)]).toEqual([`${PAGE}?sign-in=unnamed#/reviews/0a`, 401]);
    expect(log).toEqual([expect.stringContaining("verified")]);
  });

  test("that fails because the issuer is away leaves keys working, and works later", async () => {
    const { newBrowser, issuer, keys } = await startDesk();
    const browser = newBrowser();
    issuer.isAway = true;
    expect((await browser.send("GET", "sign-in")).headers.get("location")).toBe(`${PAGE}?sign-in=failed`);
    expect((await withKey(browser, await keys.add({ name: "mona", role: "reviewer" }))).status).toBe(200);
    issuer.isAway = false;
    await browser.signIn("dave");
    expect((await session(browser)).roles).toEqual(["reviewer", "operator"]);
  });
});

describe("a key", () => {
  test("works however it was pasted, or gets a plain message", async () => {
    const { newBrowser, keys } = await startDesk();
    const key = await keys.add({ name: "mona", role: "reviewer" });
    const pasted = [`“${key}”`, ` '${key}'\n`, `${key.slice(0, 30)} \u200b${key.slice(30)}`, `KEY=${key}`];
    for (const typed of pasted)
      expect(await (await withKey(newBrowser(), typed)).json()).toMatchObject({ name: "mona" });
    for (const [typed, message] of [
      [key.slice(0, -1), "A whole one starts with"],
      [undefined, "A whole one starts with"],
      [key.replace("_mona_", "_lisa_"), "expired or been revoked"],
      [key.replace("_reviewer_", "_operator_"), "expired or been revoked"],
      [await keys.add({ name: "bot", role: "caller" }), "a caller's"],
    ])
      expect((await (await withKey(newBrowser(), typed)).json()).error).toContain(message);
  });

  test.for([
    ["revoked", ({ keys }) => keys.revoke("mona", "reviewer").then(() => keys.add({ name: "mona", role: "reviewer" }))],
    ["rotated", ({ keys }) => keys.rotate("mona", "reviewer", { overlapMs: 0 })],
    ["expired", (_, clock) => (clock.now += 2 * HOUR)],
  ])("that is %s ends its sessions", async ([, end]) => {
    const { clock, store } = storeWithClock();
    const desk = await startDesk(store);
    const browser = desk.newBrowser();
    const expires_at = new Date(clock.now + HOUR).toISOString();
    await withKey(browser, await desk.keys.add({ name: "mona", role: "reviewer", expires_at }));
    expect(await looks(browser)).toBe(200);
    await end(desk, clock);
    expect(await looks(browser)).toBe(401);
  });
});

test("a session ends with its sign-out, also for a copy of its cookie, or after eight hours", async () => {
  const { clock, store } = storeWithClock();
  const { newBrowser } = await startDesk(store);
  const [browser, copy] = [newBrowser(), newBrowser()];
  await browser.signIn("bob");
  for (const [name, value] of browser.cookies) copy.cookies.set(name, value);
  expect(await looks(copy)).toBe(200);
  await browser.send("DELETE", "api/session");
  expect([browser.cookies.size, await looks(copy)]).toEqual([0, 401]);
  await browser.signIn("bob");
  clock.now += 8 * HOUR + 1;
  expect(await looks(browser)).toBe(401);
});

test("no other page can act with a session, or begin one", async () => {
  const { newBrowser, keys } = await startDesk();
  const browser = newBrowser();
  const key = await keys.add({ name: "mona", role: "reviewer" });
  expect((await withKey(browser, key, { origin: "https://other.example" })).status).toBe(403);
  await withKey(browser, key);
  const decide = async (headers) =>
    (await browser.send("POST", "api/approvals/0a", { body: { verdict: "denied" }, headers })).status;
  for (const origin of ["https://gateway.example:8443", "http://gateway.example", "http://localhost", "null", ""])
    expect(await decide({ origin })).toBe(403);
  expect(await decide({})).toBe(404);
});
