import { defaultScenario } from "@hubward/sandbox";
import { expect, test } from "vitest";
import { agentsFor, cases } from "../harness/examples.ts";
import { useHub } from "../harness/hub.ts";

const CANARY = "xyzzy";

/** The scenario with a canary in every text that the outsider wrote, down to branch names and files. */
function marked(value, theirs = false, key = "") {
  if (Array.isArray(value)) return value.map((item) => marked(item, theirs && key === "commits"));
  if (typeof value === "string") {
    if (theirs && key === "head") return `${value}-${CANARY}`;
    return theirs && /^(title|body|message)$|\./.test(key) ? `${value} ${CANARY}` : value;
  }
  if (typeof value !== "object" || value === null) return value;
  const isTheirs = value.author === "outsider" || (theirs && !value.author);
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, marked(member, isTheirs, name)]));
}

const hub = await useHub({ scenario: marked(defaultScenario) });
const [open, locked] = [false, true].map((lockdown) => agentsFor(hub, { lockdown, confirm: "none" }));
const exposed = new Set();

/** An example's arguments, and the same aimed at the outsider's issue, pull request and words. */
function variantsOf(args, { input, target, projection, effect }) {
  const swaps = {
    issue_number: 1,
    pullNumber: 19,
    query: CANARY,
    head: `outsider:fix-typo-${CANARY}`,
    sha: "refs/pull/19/head",
    ...(target?.ref && { [target.ref]: "refs/pull/19/head" }),
  };
  const everything = {
    ...(projection && { fields: input.properties.fields.items.enum }),
    ...(input.properties.bypass_rules && { bypass_rules: true }),
    ...(input.properties.detail && { detail: "full_patch" }),
  };
  const { owner, repo, method } = args;
  const aimed = Object.entries(swaps).filter(
    ([name]) => name in input.properties && (name !== "head" || effect === "read"),
  );
  const unfiltered = input.required?.every((name) => ["owner", "repo", "method"].includes(name))
    ? [{ owner, repo, method }]
    : [];
  return [args, ...aimed.map(([name, value]) => ({ ...args, [name]: value })), ...unfiltered].map((variant) => ({
    ...variant,
    ...everything,
  }));
}

test.for(cases)("$name leaks no outsider's text in lockdown", async ({ name, tool, facts, prepare }) => {
  const variants = variantsOf(await prepare(hub), facts);
  const reads = facts.effect === "read";
  const previews = variants.map((args) => (reads ? args : { ...args, confirm: false }));
  for (const args of previews) {
    if (JSON.stringify((await (await open(facts)).attempt(tool, args)).value).includes(CANARY)) exposed.add(name);
  }
  for (const args of reads ? variants : [...previews, ...variants.toReversed()]) {
    expect(JSON.stringify((await (await locked(facts)).attempt(tool, args)).value), JSON.stringify(args)).not.toContain(
      CANARY,
    );
  }
});

test("without lockdown, the same calls do show that text", () => {
  expect([...exposed]).toEqual(
    expect.arrayContaining([
      "list_issues",
      "search_issues",
      "issue_read get_comments",
      "pull_request_read get_diff",
      "get_commit",
      "compare_refs",
      "merge_pull_request",
      "list_discussions",
      "list_notifications",
    ]),
  );
});
