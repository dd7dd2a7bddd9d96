import { operationOf } from "@hubward/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { UNSEEN } from "../faults/judge.ts";
import { interruptionsOf, useRepeater } from "../faults/repeats.ts";
import { writeCases } from "../harness/examples.ts";
import { SEED, THOROUGH } from "../harness/seed.ts";

const { run } = await useRepeater();

/** GitHub carries these out in the background, so they can find their effect but never rule it out. */
const IN_BACKGROUND = ["actions_run_trigger run_workflow"];

let draws = 0;
const some = (items, count) =>
  fc.sample(fc.shuffledSubarray(items, { minLength: count, maxLength: count }), {
    seed: SEED * 10_000 + draws++,
    numRuns: 1,
  })[0];

/** Times, and the SHAs that depend on them, differ from run to run. Ids do not. */
const timeless = (value) => JSON.stringify(value).replaceAll(/\d{4}-\d\d-\d\dT[\d:.]+Z|\b[\da-f]{40}\b/g, "");
const isWrite = ({ name, mutation }) => mutation && !UNSEEN.test(name);
const effectsOf = ({ effects }) =>
  effects.map(({ request }) => timeless([request.method, request.url.pathname, request.body]));
// A repeat also warns that it gives an earlier call's result, and a change set's id is random.
const resultOf = ({ value }) => JSON.parse(timeless({ ...value, warnings: undefined, change_set: undefined }));

/** The sample interrupts an example once: at a write, since those at a read only stop the plan. */
function chosenFor({ first }) {
  const all = interruptionsOf(first);
  const atWrites = all.filter(({ request }) => first.some((one) => one.name === request && isWrite(one)));
  return THOROUGH ? all : some(atWrites, 1);
}

const examples = THOROUGH ? writeCases : some(writeCases, 60);

test.for(examples)("$name is written once, however it is interrupted", { timeout: 600_000 }, async (example) => {
  const { untraceable } = operationOf(example.facts, example.args);
  const clean = await run(example);
  expect(clean.value).toMatchObject({ written: true });
  expect(clean.effects).not.toEqual([]);

  for (const interruption of chosenFor(clean)) {
    const outcome = await run(example, interruption);
    const { value, first, repeat, complaints } = outcome;
    const what = `${interruption.name} gave ${JSON.stringify(value).slice(0, 300)}`;
    expect
      .soft(
        first.some(({ forged }) => forged),
        `${what}, but never struck`,
      )
      .toBe(true);
    expect.soft(complaints, what).toEqual([]);
    const cannotTell = untraceable ?? (IN_BACKGROUND.includes(example.name) && !interruption.isCarriedOut);
    if (cannotTell && first.some(isWrite)) {
      expect.soft([value.error?.code, repeat.filter(isWrite)], what).toEqual(["outcome_unknown", []]);
    } else {
      expect.soft(effectsOf(outcome), what).toEqual(effectsOf(clean));
      // A repeat reads its effect, and so may know more of it than the reply to a write says.
      expect.soft(resultOf(outcome), what).toMatchObject(resultOf(clean));
      expect.soft(value.failed, what).toBeUndefined();
    }
  }
});
