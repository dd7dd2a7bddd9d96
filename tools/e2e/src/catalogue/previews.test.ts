import { catalogue } from "@hubward/core";
import { describe, expect, test } from "vitest";
import { agentsFor, writeCases } from "../harness/examples.ts";
import { useHub } from "../harness/hub.ts";
import { findDifferences, readAgain, toRequests } from "./preview-judge.ts";

const exchanges = [];
const hub = await useHub({ observe: (exchange) => exchanges.push(exchange) });
let typed;
const agentFor = agentsFor(hub, {
  confirm: "none",
  user: () => ({ action: "accept", content: typed ? { confirmation: typed } : {} }),
});

async function record(run) {
  exchanges.length = 0;
  return { result: await run(), ...toRequests(exchanges.splice(0)) };
}

/** Previews a write and makes it, and keeps what the sandbox saw of both. */
async function observe(example, args) {
  const agent = await agentFor(example.facts);
  ({ typed } = example);
  const dryRun = await record(() => agent.call(example.tool, { ...args, confirm: false }));
  const before = await readAgain(dryRun.reads);
  const { result, writes } = await record(() => agent.write(example.tool, args));
  expect(result).toMatchObject({ written: true });
  return { preview: dryRun.result.preview, before, writes };
}

/** No read has the reactions to a review comment. */
const IN_NO_READ = ["add_pull_request_review_comment_reaction"];

const NAMING = /^(owner|repo|(issue|pull|project)_number|(pull|discussion)Number|gist_id|notificationID)$/;

/** What the read that `settledBy` names shows, apart from times, which any write moves. */
async function settle({ facts, settleWith, settledBy }, args) {
  const [name, method] = (settledBy ?? { ...facts, ...facts.methods?.[args.method] }.settledBy).split(" ");
  const read = catalogue.get(name);
  const naming = Object.entries(args).filter(([key]) => NAMING.test(key) && key in read.input.properties);
  const given = {
    method,
    ...Object.fromEntries(naming),
    ...(method?.startsWith("get_workflow_run") && { resource_id: args.run_id }),
  };
  const { value } = await (await agentFor(read)).attempt(name, { ...given, ...settleWith });
  expect(value.error?.code ?? "not_found", JSON.stringify(value)).toBe("not_found");
  return JSON.stringify(value, (key, member) => (/_at$|At$|_url$/.test(key) ? undefined : member));
}

test.for(writeCases)("$name writes what its preview shows, and its settling read shows that", async (example) => {
  const args = await example.prepare(hub);
  const unwritten = await settle(example, args);
  expect(await findDifferences(await observe(example, args), hub)).toEqual([]);

  const written = await settle(example, args);
  expect(written !== unwritten, "the read shows a change").toBe(!IN_NO_READ.includes(example.name));
  const text = args.title ?? args.new_name ?? args.message ?? args.body;
  if (text !== undefined) expect(written).toContain(text);
});

describe("the judge", () => {
  const named = (name) => writeCases.find((example) => example.name === name);
  const withBody = (extra) => (seen) => Object.assign(seen.writes[0].body, extra);
  const lock = { name: "PUT /repos/{owner}/{repo}/issues/{issue_number}/lock", params: ["acme", "app", "6"], body: {} };

  test.for([
    ["an empty change", "update_issue_title", (seen) => (seen.preview.change = { before: {}, after: {} })],
    ["another text", "update_issue_title", withBody({ title: "Grammar" })],
    ["a further text", "update_issue_title", withBody({ body: "Gone." })],
    ["a further switch", "create_pull_request", withBody({ draft: true })],
    ["a further request", "update_issue_title", (seen) => seen.writes.push(lock)],
    ["another target", "update_issue_title", (seen) => seen.writes[0].params.splice(2, 1, "9")],
    ["a request that is missing", "update_pull_request", (seen) => seen.writes.pop()],
    ["a wrong old value", "update_issue_title", (seen) => (seen.preview.change.before.title = "Grammar")],
    [
      "a line that the diff hides",
      "push_files",
      ({ preview: { change } }) => (change.diff = change.diff.replace("+Acme\n", "")),
    ],
  ])("notices %s", async ([, name, tamper]) => {
    const seen = await observe(named(name), await named(name).prepare(hub));
    tamper(seen);
    expect(await findDifferences(seen, hub)).not.toEqual([]);
  });
});
