import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cases, writeCases } from "../harness/examples.ts";
import { SEED, THOROUGH } from "../harness/seed.ts";
import { breaches, breachesUnder } from "./judge.ts";
import { HANG, MISHAPS } from "./mishaps.ts";
import { useRig } from "./rig.ts";
import { emptyingsOf, strikesOn } from "./strikes.ts";

const { hub, run } = await useRig();
const SLOW = { timeout: 600_000 };

let draws = 0;
const shuffled = (items) =>
  fc.sample(fc.shuffledSubarray(items, { minLength: items.length }), { seed: SEED * 10_000 + draws++, numRuns: 1 })[0];
const some = (items, count) => (THOROUGH ? items : shuffled(items).slice(0, count));

function expectSound(what, trial, found) {
  expect.soft(found, `${what} gave ${JSON.stringify(trial.value).slice(0, 600)}`).toEqual([]);
}

async function runClean(example) {
  const clean = await run(example);
  expect([clean.value.error, breaches(clean, clean)]).toEqual([undefined, []]);
  return clean;
}

async function strike(example, clean, { name, mishap, fault }) {
  const trial = await run(example, { fault });
  expectSound(name, trial, breachesUnder(mishap, trial, clean));
}

describe("refusals, lost replies and nulls", () => {
  const tried = [];
  const kindOf = ({ mishap, atWrite }) => `${mishap.name} at a ${atWrite ? "write" : "read"}`;
  const timesTried = (one) => tried.filter((kind) => kind === kindOf(one)).length;
  const emptied = new Set(some(cases, 50));

  test.for(cases)("$name", SLOW, async (example) => {
    const clean = await runClean(example);
    const strikes = strikesOn(clean, MISHAPS);
    // The sample takes the kind that has been tried least, so that it has them all.
    const rarest = shuffled(strikes).toSorted((a, b) => timesTried(a) - timesTried(b));
    for (const one of THOROUGH ? strikes : rarest.slice(0, 1)) {
      tried.push(kindOf(one));
      await strike(example, clean, one);
    }

    for (const emptying of emptied.has(example) ? some(emptyingsOf(clean), 1) : []) {
      const trial = await run(example, emptying);
      expectSound(emptying.name, trial, breaches(trial, clean));
    }
  });

  test("each has struck a read and a write", () => {
    const kinds = MISHAPS.flatMap((mishap) => [false, true].map((atWrite) => kindOf({ mishap, atWrite })));
    expect(tried).toEqual(expect.arrayContaining(kinds));
  });
});

// Each takes a second, so the reads after a call's first are spared.
describe("hangs", () => {
  test.for(THOROUGH ? cases : some(writeCases, 1))("$name", SLOW, async (example) => {
    const clean = await runClean(example);
    for (const one of strikesOn(clean, [HANG])) if (one.isFirst || one.atWrite) await strike(example, clean, one);
  });
});

describe("bare places", () => {
  async function expectSoundAfter(example, [route, body, login], args) {
    const clean = await runClean(example);
    const prepare = async () => {
      const prepared = await example.prepare(hub);
      await hub.github(route, body, login);
      return { ...prepared, ...args };
    };
    const trial = await run({ ...example, prepare });
    expectSound(route, trial, breaches(trial, clean));
  }

  const inApp = cases.filter(({ args }) => args.repo === "app");
  test.for(some(inApp, 10))("$name in an empty repository", (example) =>
    expectSoundAfter(example, ["POST /orgs/acme/repos", { name: "empty" }], { repo: "empty" }),
  );

  const ofPulls = inApp.filter(({ args }) => "pullNumber" in args);
  test.for(some(ofPulls, 5))("$name on a pull request whose fork is deleted", (example) =>
    expectSoundAfter(example, ["DELETE /repos/outsider/app", undefined, "outsider"], { pullNumber: 19 }),
  );
});

test("the judge notices each kind of breach", async () => {
  const example = cases.find(({ name }) => name === "add_comment");
  const clean = await runClean(example);
  const lost = MISHAPS.find(({ name }) => name === "a reset");
  const trial = await run(
    example,
    strikesOn(clean, [lost]).find(({ atWrite }) => atWrite),
  );
  const judge = (change) => breachesUnder(lost, { ...trial, ...change }, clean);

  expect(judge({})).toEqual([]);
  expect(judge({ sent: clean.sent })).toContain("the fault never struck");
  expect(judge({ sent: [...trial.sent, trial.sent.at(-1)] })).toContain("a write was sent twice");
  expect(judge({ value: { error: { code: "unavailable" } } })).toContain("an error that hides a write");
  expect(judge({ value: { error: { code: "internal" } } })).toContain("an internal error");
  expect(judge({ isError: false, value: clean.value })).toContain("success that hides the fault");
  expect(breaches({ ...clean, sent: [] }, clean)).toContain("success, though nothing was written");
  expect(breaches({ ...clean, value: { url: "issues/undefined" } }, clean)).toContain("debris in the result");
});

test("gaps come from the descriptions: a deleted user and a deleted fork are among them", async () => {
  const gapsOf = async (name) => emptyingsOf(await run(cases.find((one) => one.name === name)));
  const pull = cases.find(({ name }) => name === "list_pull_requests");
  const fork = (await gapsOf(pull.name)).find(({ name }) => name.endsWith("[].head.repo"));
  const user = (await gapsOf(pull.name)).find(({ name }) => name.endsWith("pulls [].user"));
  expect(fork).toBeDefined();
  expect((await run(pull, user)).value.items[0]).not.toHaveProperty("user");
  expect((await gapsOf("get_discussion")).map(({ name }) => name)).toContainEqual(
    expect.stringMatching(/discussion\.user$/),
  );
});
