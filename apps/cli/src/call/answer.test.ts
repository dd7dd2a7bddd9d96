import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { answerer } from "./answer.ts";

const PLAIN = { message: "Close #1?", fields: { remember: { type: "boolean" } } };
const TYPED = { message: "Delete?", fields: { name: { type: "string", title: "Type it" } }, required: ["name"] };
const BOOLEAN = { message: "Sure?", fields: { sure: { type: "boolean" } }, required: ["sure"] };
const FORM = {
  message: "Who?",
  fields: { age: { type: "integer" }, pet: { type: "string", enum: ["cat", "dog"] }, ok: { type: "boolean" } },
  required: ["age", "pet", "ok"],
};

function terminal(isTTY) {
  return { input: Object.assign(new PassThrough(), { isTTY }), output: Object.assign(new PassThrough(), { isTTY }) };
}

async function type(keys, ask, consent = {}) {
  const tty = terminal(true);
  const replied = answerer(consent, tty)(ask, new AbortController().signal);
  tty.input.write(keys);
  return { reply: await replied, screen: String(tty.output.read()) };
}

test.each([
  ["y\r", PLAIN, { action: "accept", content: {} }],
  ["YES\r", BOOLEAN, { action: "accept", content: { sure: true } }],
  ["\r", PLAIN, { action: "decline" }],
  ["yesterday\r", PLAIN, { action: "decline" }],
  ["\x03", PLAIN, { action: "cancel" }],
  ["\x04", TYPED, { action: "cancel" }],
  ["\r", TYPED, { action: "decline" }],
  ["acme/app\r", TYPED, { action: "accept", content: { name: "acme/app" } }],
  ["3\rcat\rno\r", FORM, { action: "accept", content: { age: 3, pet: "cat", ok: false } }],
])("typing %j", async (keys, ask, reply) => {
  expect((await type(keys, ask)).reply).toEqual(reply);
});

test("a question cannot move the cursor or reorder its words", async () => {
  const { screen } = await type("\r", { message: "Delete\x1b[2K\rRead \u202e\u009b\n\tit?", fields: {} });
  expect(screen).toContain(`${String.raw`Delete\u001b[2K\u000dRead \u202e\u009b`}\n\tit?`);
});

test("nobody answers in a script or a dry run", () => {
  expect([answerer({}, terminal(false)), answerer({ dryRun: true, yes: true }, terminal(true))]).toEqual([
    undefined,
    undefined,
  ]);
});

test("--yes agrees, but types nothing", async () => {
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  const answer = answerer({ yes: true }, terminal(false));
  expect(answer(PLAIN)).toEqual({ action: "accept", content: {} });
  expect(answer(TYPED)).toEqual({ action: "cancel" });
  expect(stderr.mock.calls[0][0]).toContain("--yes cannot give");
  expect((await type("typed\r", TYPED, { yes: true })).reply.content).toEqual({ name: "typed" });
});
