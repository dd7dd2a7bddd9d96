import { defaultScenario } from "@hubward/sandbox";
import { expect, test } from "vitest";
import { agentsFor, cases } from "../harness/examples.ts";
import { APP, useHub } from "../harness/hub.ts";
import { rebuild } from "../harness/rebuild.ts";

const LONGEST_BODY = 65_536;
const ONE_LINE = '{"é":"語"},'.repeat(400_000);
const FILES = Object.fromEntries(
  Array.from({ length: 3000 }, (_, i) => [`generated/${i % 30}/part-${i}.js`, `export default ${i};\n`]),
);
const LOG = [{ text: `${"Error: something broke, é ".repeat(8)}\n`, repeat: 1_000_000 }];

/** The built-in scenario with each body as long as GitHub allows, and 200 MB in the log of each job that failed. */
function inflated(value, key) {
  if (Array.isArray(value)) return value.map((item) => inflated(item, key));
  if (typeof value === "string") return key === "body" ? `${value}\n`.padEnd(LONGEST_BODY, "語") : value;
  if (typeof value !== "object" || value === null) return value;
  const members = Object.fromEntries(Object.entries(value).map(([name, member]) => [name, inflated(member, name)]));
  return key === "jobs" && value.conclusion === "failure"
    ? { ...members, steps: [{ run: "npm test", log: LOG }] }
    : members;
}

const scenario = inflated(defaultScenario);
const [app] = scenario.repositories;
app.commits[0].files["data.json"] = ONE_LINE;
Object.assign(app.pulls[3].commits[0].files, FILES);

// Examples prepare themselves through `hub`, which must see whole lists. The agents under test have the default limit.
const hub = await useHub({ scenario, maxResultBytes: 2 ** 24 });
const LIMITED = { confirm: "none", maxResultBytes: 32_768 };
const agentFor = agentsFor(hub, LIMITED);
const BIG = { pullNumber: 16, issue_number: 1, path: "data.json" };

// The harness fails any result that is over the limit. This scenario is slow to build, so calls share it where they can.
test("no tool's result is over the limit", { timeout: 180_000 }, async () => {
  const [paged, cut] = [new Set(), new Set()];
  for (const { name, tool, facts, prepare, given } of cases) {
    const agent = await agentFor(facts);
    if (given) await hub.sandbox.reset();
    const args = await prepare(hub);
    const aimed = { ...args, ...Object.fromEntries(Object.entries(BIG).filter(([argument]) => argument in args)) };
    const fields = facts.projection && facts.input.properties.fields.items.enum;
    for (const call of facts.effect === "read" ? [{ ...aimed, fields }] : [{ ...aimed, confirm: false }, args]) {
      const { value } = await agent.attempt(tool, call);
      expect(value.error?.code, name).not.toBe("too_large");
      if (value.warnings?.[0].startsWith("Cut to fit")) cut.add(name);
      if (value.next && (await agent.call(tool, { ...call, ...value.next }))) paged.add(name);
    }
  }
  expect([...paged]).toEqual(
    expect.arrayContaining(["get_issue", "get_file_contents", "pull_request_read get_files", "get_discussion"]),
  );
  expect([...cut]).toContain("delete_comment");
});

test("following next rebuilds a 5 MB line", async () => {
  const agent = await hub.connect({ maxResultBytes: 2 ** 20 });
  const pages = await agent.pages("get_file_contents", { ...APP, path: "data.json" });
  expect(pages.length).toBeGreaterThan(5);
  expect(rebuild(pages).content === ONE_LINE).toBe(true);
});

test("following next rebuilds 3,000 files, and comments that are each over the limit", async () => {
  const agent = await hub.connect(LIMITED);
  const files = await agent.pages("pull_request_read", { ...APP, pullNumber: 16, method: "get_files", perPage: 100 });
  expect(new Set(rebuild(files).items.map(({ filename }) => filename)).size).toBe(3000);
  const comments = await agent.pages("issue_read", { ...APP, issue_number: 1, method: "get_comments" });
  expect(rebuild(comments).items.map(({ body }) => body)).toEqual(app.issues[0].comments.map(({ body }) => body));
});
