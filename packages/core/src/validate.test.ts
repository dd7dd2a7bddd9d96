import { expect, test } from "vitest";
import { callDigest, effectOf } from "./call-facts.ts";
import { normalise } from "./normalise.ts";
import { toolOf } from "./tool.ts";
import { validate } from "./validate.ts";

const properties = {
  owner: { $ref: "#/$defs/Owner" },
  pullNumber: { $ref: "#/$defs/PullNumber" },
  perPage: { $ref: "#/$defs/PerPage" },
  since: { $ref: "#/$defs/Timestamp" },
  labels: { $ref: "#/$defs/Names" },
  body: { type: "string" },
  content: { type: "string", "x-may-be-empty": true },
  draft: { type: "boolean" },
  event: { type: "string", enum: ["APPROVE", "REQUEST_CHANGES", "COMMENT"] },
  reaction: { type: "string", enum: ["+1", "-1"] },
  clear: { type: "array", items: { type: "string", enum: ["body"] } },
  files: { type: "array", items: { type: "object", properties: { path: { type: "string" } }, required: ["path"] } },
  value: { type: ["string", "number"] },
};

function toolWith(facts) {
  const input = { description: "", type: "object", properties, required: ["owner"], "x-tool": { name: "t", ...facts } };
  return toolOf(input, {});
}

const [read, write] = [toolWith({ effect: "read" }), toolWith({ effect: "write" })];
const check = (tool, args) => validate(tool, normalise(tool, { owner: "acme", ...args }));

test.for([
  [{ pullNumber: "42" }, { pullNumber: 42 }],
  [{ pull_number: 7, pr_number: "7" }, { pullNumber: 7 }],
  [
    { per_page: 5, draft: "True", event: "approve" },
    { perPage: 5, draft: true, event: "APPROVE" },
  ],
  [{ labels: '["bug", 2026]' }, { labels: ["bug", "2026"] }],
  [{ files: '[{"Path":"a"}]' }, { files: [{ path: "a" }] }],
  [{ body: "", draft: null, pullNumber: 0, labels: "", confirm: null }, {}],
  [
    { content: "", labels: [] },
    { content: "", labels: [] },
  ],
  [
    { body: "[1]", value: "7" },
    { body: "[1]", value: "7" },
  ],
  [{ value: 7.5 }, { value: 7.5 }],
  [{ since: "2026-01-31" }, { since: "2026-01-31T00:00:00Z" }],
  [{ since: "2020-01-31 10:00:00Z" }, { since: "2020-01-31T10:00:00Z" }],
  ...[
    "2020-01-31T10:00:00+0100",
    "2020-01-31 10:00:00 +0100",
    "2020-01-31t10:00+01",
    "2020-01-31 09:00:00 UTC",
    "Fri Jan 31 10:00:00 2020 +0100",
    "Fri, 31 Jan 2020 09:00:00 GMT",
  ].map((since) => [{ since }, { since: "2020-01-31T09:00:00Z" }]),
  [
    { since: "2026/1/6", labels: [" bug "] },
    { since: "2026-01-06T00:00:00Z", labels: ["bug"] },
  ],
  [{ labels: "good first issue" }, { labels: ["good first issue"] }],
  [{ labels: "bug, [ui] forms," }, { labels: ["bug", "[ui] forms"] }],
  [{ labels: ["a,b"] }, { labels: ["a,b"] }],
  [{ files: { path: "a" } }, { files: [{ path: "a" }] }],
  [
    { pullNumber: " #7", perPage: 200, event: "request changes" },
    { pullNumber: 7, perPage: 100, event: "REQUEST_CHANGES" },
  ],
  [{ since: "2026-01-31T01:30:00+02:00" }, { since: "2026-01-30T23:30:00Z" }],
])("reads %j", async ([given, expected]) => {
  expect(await check(write, given)).toEqual({ args: { owner: "acme", ...expected }, warnings: [] });
});

test.for([
  [{ pullNumber: 1, pr_number: 2 }, "`pullNumber` is given twice"],
  [{ pullNumber: "1.5" }, '`pullNumber` must be of type integer, not "1.5"'],
  [{ owner: "" }, "`owner` is required"],
  [{ owner: "acme/app" }, "`owner` must be the login of"],
  [{ since: "2026-02-30" }, "`since` must be a date"],
  [{ since: "2026-13-01T00:00:00Z" }, "`since` must be a date"],
  [{ since: "2026-01-31T09:00:00" }, "`since` must be a date"],
  [{ files: [{ path: "a", mode: 1 }] }, "`files[0].mode` is not known (known: path)"],
  [{ body: "x", clear: ["body"] }, "`body` is both set and named in `clear`"],
  [{ since: "Fri Jan 31 10:00:00 2020" }, "`since` must be a date"],
  [{ since: "31 Foo 2020 10:00:00 GMT" }, "`since` must be a date"],
  [{ since: "01/02/2026" }, "`since` must be a date"],
  [{ reaction: 1 }, "`reaction` must be one of"],
  [{ pullNumber: "#" }, "`pullNumber` must be of type integer"],
  ...[",", " ", "None", "null", "['bug']", 0, {}].map((labels) => [{ labels }, "`labels` must be of type array"]),
  [{ label: "bug" }, "`label` is not known: did you mean `labels`?"],
  [{ confirm: "yes" }, "`confirm` must be of type boolean"],
  [JSON.parse('{"__proto__":{"confirm":true}}'), "`__proto__` is not known"],
])("refuses %j", async ([given, message]) => {
  await expect(check(write, given)).rejects.toMatchObject({
    code: "invalid_arguments",
    message: expect.stringContaining(message),
  });
});

test("names all faults at once", async () => {
  await expect(check(write, { owner: null, event: "merge", perPage: -1, titel: "x" })).rejects.toThrow(
    /`owner` is required; `perPage` must be >= 1; `event` must be one of APPROVE, REQUEST_CHANGES, COMMENT, not "merge"; `titel` is not known/,
  );
});

test("a read ignores an unknown argument only if that cannot change its answer", async () => {
  for (const given of [{ titel: "" }, { titel: null }, { titel: [] }, { page: 1 }, { confirm: true }]) {
    const warnings = [expect.stringContaining(`Ignored: \`${Object.keys(given)[0]}\``)];
    expect(await check(read, given)).toEqual({ args: { owner: "acme" }, warnings });
  }
  for (const given of [{ titel: "x" }, { merged: false }, { comments: 0 }])
    await expect(check(read, given)).rejects.toThrow("is not known");
  await expect(check(read, { page: 2 })).rejects.toThrow("give the `cursor` from `next`");
});

test("a method brings its own requirements and effect", async () => {
  const review = {
    required: ["event"],
    someOf: ["body", "draft"],
    exclusive: [["body", "draft"]],
    raises: { when: { event: "APPROVE" }, to: "risky" },
  };
  const tool = toolWith({ effect: "write", methods: { review, remove: { effect: "destructive" } } });
  await expect(check(tool, { method: "REVIEW" })).rejects.toThrow(
    "`event` is required for method review; Give at least one of `body`, `draft`.",
  );
  await expect(check(tool, { method: "review", event: "COMMENT", body: "x", draft: true })).rejects.toThrow(
    "Give only one of",
  );
  const calls = [{ method: "review", event: "COMMENT" }, { method: "review", event: "APPROVE" }, { method: "remove" }];
  expect(calls.map((args) => effectOf(tool, args))).toEqual(["write", "risky", "destructive"]);
});

test("a call's digest ignores spelling and confirmation, and nothing else", () => {
  const tool = toolWith({ effect: "write", target: { repository: ["owner", "repo"] } });
  const of = (args) => callDigest(tool, normalise(tool, args).args);
  expect(of({ owner: "Acme", pr_number: "7", confirm: true })).toBe(of({ pullNumber: 7, owner: "acme" }));
  expect(of({ owner: "acme", body: "A" })).not.toBe(of({ owner: "acme", body: "a" }));
});
