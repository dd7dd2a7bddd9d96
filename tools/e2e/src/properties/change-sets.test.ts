import { compose } from "@hubward/compose";
import { catalogue } from "@hubward/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { interruptionsOf, useRepeater } from "../faults/repeats.ts";
import { agree } from "../harness/clients.ts";
import { writeCases } from "../harness/examples.ts";
import { findRemains } from "../harness/remains.ts";
import { runs, SEED } from "../harness/seed.ts";
import { compareStates, readState } from "../harness/state.ts";

const { hub, run } = await useRepeater();

const FEATURES = [...new Set([...catalogue.values()].flatMap(({ enabledBy }) => enabledBy ?? []))];
/** Nothing can be read back after the first, and the second can never rule out that it has landed. */
const LEFT_OUT = ["delete_repository", "actions_run_trigger run_workflow"];
const TIMEOUT = { timeout: 600_000 };

/** Features replace some tools by others, so a set is drawn from those of one server. */
const sets = fc.boolean().chain((isFlagged) => {
  const offered = writeCases.filter(
    ({ name, facts }) => !LEFT_OUT.includes(name) && !(isFlagged ? facts.disabledBy : facts.enabledBy),
  );
  return fc.record({
    offer: fc.constant({ compose, toolsets: ["all"], features: isFlagged ? FEATURES : [] }),
    examples: fc.array(fc.constantFrom(...offered), { minLength: 4, maxLength: 10 }),
    strike: fc.nat(),
  });
});
const drawn = fc.sample(sets, { ...runs(5), seed: SEED, unbiased: true }).map((set) => ({
  ...set,
  name: set.examples.map(({ name }) => name).join(", "),
}));

const timeless = (value) => JSON.stringify(value).replaceAll(/\d{4}-\d\d-\d\dT[\d:.]+Z|\b[\da-f]{40}\b/g, "");
const effectsOf = ({ effects }) =>
  effects.map(({ request }) => timeless([request.method, request.url.pathname, request.body]));

/** Prepares the sandbox for each example that the others leave room for, and gives the steps at `positions`. */
function preparing(examples, positions) {
  return async () => {
    const steps = [];
    for (const { tool, prepare } of examples)
      steps.push({ tool, arguments: await prepare(hub).catch(() => undefined) });
    return { steps: steps.filter((step, position) => positions?.includes(position) ?? true) };
  };
}

/** Makes the calls one by one, without those that fail, and gives the same as a set. */
async function oneByOne({ offer, examples }) {
  const calls = ({ steps }) => steps.map((step) => [step.tool, step.arguments ?? {}]);
  const { value } = await run({ offer, tool: "", prepare: preparing(examples), calls });
  const positions = value.items.flatMap(({ error, failed }, position) => (error || failed ? [] : position));
  const set = { offer, tool: "apply_changes", prepare: preparing(examples, positions) };
  return { set, alone: await run({ ...set, calls }) };
}

test.for(drawn)("a set does what its calls do, also across a kill: $name", TIMEOUT, async (draw) => {
  const { set, alone } = await oneByOne(draw);
  const state = await readState(hub);
  const together = await run(set);
  expect([together.value.error, together.value.failed]).toEqual([undefined, undefined]);
  expect(effectsOf(together)).toEqual(effectsOf(alone));
  expect(timeless(compareStates(state, await readState(hub)))).toBe("{}");

  // Most requests are reads before the first write, where a kill costs nothing.
  const firstWrite = together.first.findIndex(({ mutation }) => mutation);
  const kills = interruptionsOf(together.first)
    .filter(({ isFatal }) => isFatal)
    .slice(Math.max(firstWrite - 1, 0));
  for (const kill of [0, 1].map((turn) => kills[(draw.strike + 7 * turn) % kills.length])) {
    const resumed = await run(set, kill);
    expect([resumed.value.error, resumed.value.failed, resumed.complaints], kill.name).toEqual([
      undefined,
      undefined,
      [],
    ]);
    expect(effectsOf(resumed), kill.name).toEqual(effectsOf(alone));
  }
});

test.for(drawn)("undo restores all that it said it could: $name", TIMEOUT, async (draw) => {
  const { set } = await oneByOne(draw);
  const agent = await hub.connect({ ...draw.offer, user: agree });
  await hub.sandbox.reset();
  const { steps } = await set.prepare(hub);
  const previews = [];
  const reversible = [];
  // What a write that cannot be undone leaves is for no test to say.
  for (const step of steps) {
    const { preview } = (await agent.attempt(step.tool, { ...step.arguments, confirm: false })).value;
    if (!preview || preview.irreversible) continue;
    previews.push(preview);
    reversible.push(step);
  }
  if (reversible.length === 0) return;

  const before = await readState(hub);
  const { change_set, failed } = await agent.call("apply_changes", { steps: reversible });
  expect(failed).toBeUndefined();
  const undone = await agent.call("undo_changes", { change_set });
  expect([undone.failed, undone.not_undone]).toEqual([undefined, []]);
  expect(
    findRemains(
      before,
      await readState(hub),
      previews.map((preview) => preview.undo_leaves),
    ),
  ).toEqual({});
});
