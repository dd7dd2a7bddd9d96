import { catalogue, normalise } from "@hubward/core";
import { callDigest, isObject } from "@hubward/core/internal";
import { catalogueSurface, explainCall, loadPolicy, surfaceOf } from "@hubward/proxy/authoring";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { useRig } from "../faults/rig.ts";
import { cases } from "../harness/examples.ts";
import { policyText, scratchFile } from "../harness/guard.ts";
import { runs, THOROUGH } from "../harness/seed.ts";

const { run } = await useRig();

// The spellings are written out here, by the argument's name, so that a schema that lacks its definition is caught.

const padded = (text) => [` ${text}`, `${text} `, `${text}\n`];
const mention = (login) => [
  `@${login}`,
  ...padded(login),
  ...(login.includes("/") ? [] : [`https://github.com/${login}`]),
];
const isoTime = /^(\d{4}-\d\d-\d\d)T(\d\d):(\d\d:\d\d)Z$/;

// prettier-ignore
const BY_NAME = [
  [/^(\w+_)?owner$|^(org|organization|username|user|author|actor|login|reviewers|(\w+_)?assignees?)$/, mention],
  [/^(\w+_)?repo$/, (repo, beside, name) => {
    const owner = beside[name.replace("repo", "owner")];
    const whole = owner ? [`${owner}/${repo}`, `https://github.com/${owner}/${repo}/`, `git@github.com:${owner}/${repo}.git`, `https://github.com/${owner}/${repo}?tab=readme`] : [];
    return [`${repo}.git`, ...padded(repo), ...whole];
  }],
  [/^(issue_number|pullNumber|pull_number|duplicate_of)$/, (number, { owner, repo }, name) => [
    `#${number}`,
    ...(repo ? [`${owner}/${repo}#${number}`, `https://github.com/${owner}/${repo}/${name.startsWith("pull") ? "pull" : "issues"}/${number}`] : []),
  ]],
  [/^(milestone|project|related_issue)_number$|^(alert|finding)Number$/, (number) => [`#${number}`]],
  [/^discussionNumber$/, (number, { owner, repo }) => [
    `#${number}`,
    ...(repo ? [`https://github.com/${owner}/${repo}/discussions/${number}`] : []),
  ]],
  [/^(new_name|category|tool_name)$/, padded],
  [/^(branch|base|head|base_ref)$/, (branch, _beside, _name, tool) => [
    ...padded(branch),
    // Where a tag would do as well, the prefix says something.
    ...(tool === "compare_refs" ? [] : [branch.replace(/[^:]+$/, "refs/heads/$&")]),
  ]],
  [/^(previous_)?tag$/, (tag) => [`refs/tags/${tag}`, ...padded(tag)]],
  [/^(ref|sha|from_branch|tree_sha|expectedHeadSha|commitID)$/, padded],
  [/^path$/, (path) => (/^\/?$/.test(path) ? [] : [`/${path}`, `./${path}`, path.replace("/", "//")])],
  [/^(since|until|before|lastReadAt)$/, (time) => {
    const [, day, hour, rest] = isoTime.exec(time) ?? [];
    const later = `${String(Number(hour) + 1).padStart(2, "0")}:${rest}`;
    return day && hour < 23 ? [`${day} ${hour}:${rest}Z`, `${day}T${later}+0100`, `${day} ${later} +0100`, new Date(time).toUTCString()] : [];
  }],
];

/** `value` in one of its spellings, which `pick` chooses. */
function spell(value, schema, context, pick) {
  const { name, beside, tool } = context;
  if (Array.isArray(value)) {
    const items = value.map((item) => spell(item, schema.items, context, pick));
    const isPlain = items.length > 0 && items.every((item) => typeof item === "string" && !item.includes(","));
    const joined = isPlain && (name !== "paths" || items.length === 1) ? [items.join(", ")] : [];
    return pick([items, JSON.stringify(items), ...joined, ...(items.length === 1 ? items : [])]);
  }
  if (isObject(value)) return schema.properties ? spellMembers(value, schema, tool, pick) : value;
  if (schema.enum) return pick([value.toUpperCase(), value.toLowerCase(), value.replaceAll("_", " ")]);
  const own = BY_NAME.find(([pattern]) => pattern.test(name))?.[1](value, beside, name, tool) ?? [];
  return pick([...own, /^(integer|boolean)$/.test(schema.type) ? String(value) : value]);
}

function spellMembers(members, { properties }, tool, pick) {
  const spelt = Object.fromEntries(
    Object.entries(members).map(([name, value]) => [
      name,
      value === "" ? value : spell(value, properties[name], { name, beside: members, tool }, pick),
    ]),
  );
  if (String(spelt.repo).includes("/") && pick([true, false])) delete spelt.owner;
  return spelt;
}

/** Arguments that few examples have, so that their spellings are tried too. */
const RARE = {
  since: "2020-01-31T10:00:00Z",
  until: "2030-01-31T10:00:00Z",
  author: "maintainer",
  assignee: "maintainer",
};
const enriched = ({ facts }, args) => ({
  ...Object.fromEntries(Object.entries(RARE).filter(([name]) => name in facts.input.properties)),
  ...args,
});

const choices = fc.array(fc.noBias(fc.nat(839)), { minLength: 16, maxLength: 16 });

function respelt({ facts }, args, chosen) {
  let turn = 0;
  const pick = (options) => options[chosen[turn++ % chosen.length] % options.length];
  return spellMembers(args, facts.input, facts.name, pick);
}

/** A sample, or with `HUBWARD_TEST_THOROUGH` every example first. */
function sample(usually, ...others) {
  const every = fc.sample(fc.tuple(...others), { ...runs(0), numRuns: THOROUGH ? cases.length : 0 });
  return { ...runs(usually), examples: every.map((rest, index) => [index, ...rest]), endOnFailure: true };
}
const examples = fc.noBias(fc.nat(cases.length - 1));

test("every spelling sends the requests of the clean form, and --repos judges it alike", { timeout: 0 }, async () => {
  const repos = fc.noBias(fc.constantFrom(undefined, ["acme/*", "outsider/*"], ["acme/app"], ["other/app"]));
  const outcomes = new Set();
  // A commit's SHA depends on the second in which it is made, which must be the same in both trials.
  vi.useFakeTimers({ toFake: ["Date"], now: new Date().setMilliseconds(0) });
  onTestFinished(() => void vi.useRealTimers());
  const property = fc.asyncProperty(examples, choices, repos, async (index, chosen, allowed) => {
    const example = cases[index];
    async function trial(write) {
      const prepare = async (hub) => write(enriched(example, await example.prepare(hub)));
      const { value, sent } = await run({ ...example, prepare }, { settings: { repos: allowed } });
      // Independent requests run together, in no fixed order.
      const requests = sent.map(({ request }) => JSON.stringify([request.method, request.url, request.body]));
      return { error: value.error, requests: requests.toSorted() };
    }
    const clean = await trial((args) => args);
    expect(await trial((args) => respelt(example, args, chosen)), example.name).toEqual(clean);
    outcomes.add(clean.error?.code ?? (clean.requests.length > 0 && "sent"));
  });
  await fc.assert(property, sample(40, choices, repos));
  expect([...outcomes]).toEqual(expect.arrayContaining(["sent", "repo_not_allowed"]));
});

test("every spelling has the clean form's digest, and is its own clean form once read", () => {
  let changed = 0;
  for (const example of cases) {
    const args = enriched(example, example.args);
    const clean = normalise(example.facts, args);
    for (const chosen of fc.sample(choices, runs(10))) {
      const spelt = respelt(example, args, chosen);
      const read = normalise(example.facts, spelt);
      expect(read, JSON.stringify(spelt)).toEqual(clean);
      expect(callDigest(example.facts, read.args)).toBe(callDigest(example.facts, clean.args));
      changed += Number(JSON.stringify(spelt) !== JSON.stringify(args));
    }
  }
  expect(changed).toBeGreaterThan(5 * cases.length);
});

test("what a proxy has judged, the server reads no differently", () => {
  const pieces = [
    "refs/",
    "heads/",
    "tags/",
    "@",
    "#",
    "./",
    "/",
    ".git",
    " ",
    "acme",
    "app",
    "1",
    ":",
    ",",
    "https://",
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => parts.join(""));
  const tools = fc.constantFrom("push_files", "create_release", "list_commits", "issue_write", "create_pull_request");
  const property = fc.property(tools, fc.nat(), text, (name, index, value) => {
    const tool = catalogue.get(name);
    const names = Object.keys(tool.input.properties);
    const { args } = normalise(tool, { [names[index % names.length]]: value });
    expect(normalise(tool, args).args).toEqual(args);
  });
  fc.assert(property, runs(3000));
});

test(
  "a policy judges every spelling as its clean form, and none gets further at another server",
  { timeout: 0 },
  async () => {
    const hubward = catalogueSurface();
    const other = surfaceOf(false, hubward.listed);
    const limits = fc.noBias(fc.constantFrom("allowed_values", "forbidden_values", "acme/app", "other/app"));
    const outcomes = new Set();
    const property = fc.asyncProperty(examples, choices, limits, async (index, chosen, limit) => {
      const example = cases[index];
      const { tool } = example;
      const { args } = normalise(example.facts, enriched(example, example.args));
      const fields = Object.keys(args).filter((name) => [args[name]].flat().every((item) => typeof item !== "object"));
      const field = fields[chosen[0] % fields.length];
      const rule =
        limit.includes("/") || !field
          ? { repositories: [limit.includes("/") ? limit : "acme/app"] }
          : { argument_rules: [{ field, [limit]: [args[field]].flat() }] };
      const rules = [{ tools: tool, policy_input_mode: "allow", ...rule }];
      const policy = await loadPolicy(scratchFile("policy.yaml", policyText({ rules })));
      const judge = (surface, given) => explainCall(policy, surface, { tool, arguments: given });
      const spelt = respelt(example, args, chosen);

      const clean = judge(hubward, args);
      expect(judge(hubward, spelt), JSON.stringify(spelt)).toEqual(clean);
      const elsewhere = judge(other, spelt);
      if (elsewhere.outcome === "allow") expect(judge(other, args).outcome, JSON.stringify(spelt)).toBe("allow");
      outcomes.add(clean.outcome);
    });
    await fc.assert(property, sample(100, choices, limits));
    expect([...outcomes]).toEqual(expect.arrayContaining(["allow", "argument_rejected"]));
  },
);
