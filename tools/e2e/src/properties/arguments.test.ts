import { catalogue, normalise, validate } from "@hubward/core";
import { callDigest, Failure, isObject } from "@hubward/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cases } from "../harness/examples.ts";
import { runs } from "../harness/seed.ts";

const camel = (name) => name.replaceAll(/_(.)/g, (_, letter) => letter.toUpperCase());
const snake = (name) => name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** The ways in which a model may write one value. */
function spellingsOf(value, schema) {
  if (schema.enum) return [value, value.toUpperCase(), value.toLowerCase()];
  return typeof value === "string" || !/^(integer|boolean|array|object)$/.test(schema.type)
    ? [value]
    : [value, JSON.stringify(value)];
}

const respelt = fc.constantFrom(...cases).chain(({ facts, args }) => {
  const { properties = {} } = facts.input;
  const given = Object.entries(args).map(([name, value]) =>
    fc.tuple(fc.constantFrom(name, camel(name), snake(name)), fc.constantFrom(...spellingsOf(value, properties[name]))),
  );
  const fillers = Object.entries(properties)
    .filter(([name]) => !(name in args))
    .map(([name, schema]) =>
      fc.tuple(fc.constant(name), fc.constantFrom(null, ...(schema["x-may-be-empty"] ? [] : [""]))),
    );
  return fc
    .tuple(...given, ...fillers)
    .chain((entries) => fc.shuffledSubarray(entries, { minLength: entries.length }))
    .map((entries) => ({ name: facts.name, args, raw: Object.fromEntries(entries) }));
});

test("spelling, order, quoting and filler change neither a call nor its digest", () => {
  const property = fc.property(respelt, ({ name, args, raw }) => {
    const tool = catalogue.get(name);
    const [plain, odd] = [args, raw].map((one) => normalise(tool, one));
    expect(odd).toEqual(plain);
    expect(callDigest(tool, odd.args)).toBe(callDigest(tool, plain.args));
  });
  fc.assert(property, runs(400));
});

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2, stringUnit: "binary" }),
  fc.json({ maxDepth: 2 }),
  fc.constantFrom("", " ", "null", "0", "-1", "1e400", "[]", "[null]", "{}", "2026-02-30", 2 ** 53, 0.5, [[]]),
);
const damaged = fc.constantFrom(...cases).chain(({ facts, args }) => {
  const names = fc.constantFrom(...Object.keys(facts.input.properties ?? {}), "__proto__", "constructor", "");
  return fc
    .array(fc.tuple(names, junk), { maxLength: 3 })
    .map((entries) => ({ name: facts.name, raw: Object.fromEntries([...Object.entries(args), ...entries]) }));
});

test("any arguments are refused as invalid, or accepted in a form that normalising leaves alone", async () => {
  const outcomes = new Set();
  const property = fc.asyncProperty(damaged, async ({ name, raw }) => {
    const tool = catalogue.get(name);
    const outcome = await validate(tool, normalise(tool, raw)).catch((error) => error);
    outcomes.add(isObject(outcome.args));
    if (outcome.args) expect(normalise(tool, outcome.args)).toEqual({ args: outcome.args, unknown: [], clashes: [] });
    else expect([outcome instanceof Failure, outcome.code]).toEqual([true, "invalid_arguments"]);
  });
  await fc.assert(property, runs(400));
  expect(outcomes.size).toBe(2);
});
