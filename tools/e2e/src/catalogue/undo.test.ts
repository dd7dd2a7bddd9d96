import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { UNSEEN } from "../faults/judge.ts";
import { nameOf } from "../faults/rig.ts";
import { agree } from "../harness/clients.ts";
import { writeCases } from "../harness/examples.ts";
import { APP, useHub } from "../harness/hub.ts";
import { findRemains } from "../harness/remains.ts";
import { SEED, THOROUGH } from "../harness/seed.ts";
import { compareStates, readState } from "../harness/state.ts";
import { MEDDLING, VARIANTS } from "./undo-cases.ts";

const hub = await useHub();
const cases = [...writeCases, ...VARIANTS];
const some = (items, count) =>
  THOROUGH
    ? items
    : fc.sample(fc.shuffledSubarray(items, { minLength: count, maxLength: count }), { seed: SEED, numRuns: 1 })[0];

const agents = new Map();

/** Previews an example, through an agent that has only the default tools and the example's. */
async function begin({ tool, facts, prepare }) {
  const features = facts.enabledBy ? [facts.enabledBy] : [];
  const options = { toolsets: ["default"], tools: [tool], features, user: agree, patience: { retryPausesMs: [] } };
  if (!agents.has(tool)) agents.set(tool, await hub.connect(options));
  const [agent, args] = [agents.get(tool), await prepare(hub)];
  const { preview } = await agent.call(tool, { ...args, confirm: false });
  return { agent, args, preview };
}

const undo = (agent, { change_set }) => agent.call("undo_changes", { change_set });

let pristine;
const readBefore = async ({ given }) => (given ? readState(hub) : (pristine ??= await readState(hub)));

async function expectRestored(example, write, isCompared = true) {
  const { agent, args, preview } = await begin(example);
  if (VARIANTS.includes(example)) expect(preview.irreversible).toBeUndefined();
  if (preview.irreversible) return;
  const before = isCompared && (await readBefore(example));
  const result = await write(agent, args);
  if (THOROUGH) expect(compareStates(before, await readState(hub)), "what the write changed").not.toEqual({});
  const { written, not_undone = [], steps } = await undo(agent, result);
  expect({ written, not_undone }, JSON.stringify(steps)).toEqual({ written: true, not_undone: [] });
  if (before) expect(findRemains(before, await readState(hub), [preview.undo_leaves])).toEqual({});
}

/** Reading the whole sandbox takes most of the time. Every case is written and undone all the same. */
const compared = some(cases, 25);

test.for(cases)("$name is undone, or its preview says why not", (example) =>
  expectRestored(example, (agent, args) => agent.call(example.tool, args), compared.includes(example)),
);

test.for(some(cases, 8))("$name is undone after its reply was lost", (example) =>
  expectRestored(example, async (agent, args) => {
    const when = (entry) => entry.mutation && !UNSEEN.test(nameOf(entry));
    hub.sandbox.inject({ when, times: 1, connection: "reset", applied: true });
    expect(JSON.stringify((await agent.attempt(example.tool, args)).value)).toContain("outcome_unknown");
    return agent.call(example.tool, args);
  }),
);

const meddled = cases
  .map((example) => ({ ...example, meddle: MEDDLING[example.name] ?? example.move }))
  .filter(({ meddle }) => typeof meddle === "function");

test.for(some(meddled, 8))("$name is not undone over what someone has changed since", async (example) => {
  const { agent, args, preview } = await begin(example);
  if (preview.irreversible) return;
  const before = await readBefore(example);
  const result = await agent.call(example.tool, args);
  const written = await readState(hub);
  await example.meddle(hub, { ...args, ...result }).catch((error) => {
    // An example's move is meant for the target as it was before.
    if (example.name in MEDDLING) throw error;
  });
  const changed = await readState(hub);
  const { not_undone = [] } = await undo(agent, result);

  const [ours, theirs] = [compareStates(before, written), compareStates(written, changed)];
  const overwritten = compareStates(changed, await readState(hub));
  expect(Object.keys(overwritten).filter((name) => name in theirs)).toEqual([]);
  const isContested = Object.keys(theirs).some((name) => name in ours && changed[name] !== before[name]);
  if (isContested || example.name in MEDDLING) expect(not_undone).not.toEqual([]);
});

describe("a change to something else does not block an undo", () => {
  const agentFor = () => hub.connect({ user: agree });

  test("another field, another label or a new comment", async () => {
    const agent = await agentFor();
    const change = { title: "Totals", labels: ["question"], state: "closed" };
    const result = await agent.call("issue_write", { ...APP, method: "update", issue_number: 1, ...change });
    await hub.github("PATCH /repos/acme/app/issues/1", { body: "Theirs." });
    await hub.github("POST /repos/acme/app/issues/1/labels", { labels: ["wontfix"] });
    await hub.github("POST /repos/acme/app/issues/1/comments", { body: "Why?" });
    await undo(agent, result);
    const { labels, ...issue } = await hub.github("GET /repos/acme/app/issues/1");
    expect(issue).toMatchObject({ title: "Cart total ignores the quantity", state: "open", body: "Theirs." });
    expect(labels.map(({ name }) => name).toSorted()).toEqual(["bug", "wontfix"]);
  });

  test("another issue of a triage", async () => {
    const agent = await agentFor();
    const issues = [6, 7, 12].map((issue_number) => ({ issue_number, close: "not_planned" }));
    const result = await agent.call("triage_issues", { ...APP, issues });
    await hub.github("PATCH /repos/acme/app/issues/7", { state: "open" });
    await hub.github("PATCH /repos/acme/app/issues/7", { state: "closed", state_reason: "completed" });
    expect((await undo(agent, result)).not_undone).toMatchObject([{ reason: expect.stringContaining("#7") }]);
    const after = await Promise.all([6, 7, 12].map((number) => hub.github(`GET /repos/acme/app/issues/${number}`)));
    expect(after.map(({ state }) => state)).toEqual(["open", "closed", "open"]);
  });

  test("what GitHub dropped from the write", async () => {
    const agent = await hub.connect({ as: "outsider", user: agree });
    const change = { title: "Totals", milestone: 1, type: "Task" };
    const before = await readState(hub);
    const result = await agent.call("issue_write", { ...APP, method: "update", issue_number: 1, ...change });
    expect(result.warnings.join()).toContain("did not apply `milestone`");
    await undo(agent, result);
    expect(findRemains(before, await readState(hub), [])).toEqual({});
  });
});
