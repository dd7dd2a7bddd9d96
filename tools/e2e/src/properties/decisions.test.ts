import { catalogueSurface, explainCall, loadPolicy, surfaceOf } from "@hubward/proxy/authoring";
import { toWire } from "@hubward/core";
import { searchTools } from "@hubward/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { policyText, scratchFile } from "../harness/guard.ts";
import { runs } from "../harness/seed.ts";

const RUNS = runs(1000);
const allow = { policy_input_mode: "allow" };
const everything = { tools: "*", ...allow };
const direct = catalogueSurface();
const SURFACES = {
  direct,
  search: surfaceOf(true, Object.values(searchTools).map(toWire)),
  other: surfaceOf(false, direct.listed),
};

const load = (policy) => loadPolicy(scratchFile("policy.yaml", policyText(policy)));
const oneOf = fc.constantFrom;

/** Mostly `text` itself, so that many calls get as far as being allowed. */
const spelt = (text) =>
  fc.oneof(
    { arbitrary: fc.constant(text), weight: 12 },
    fc.mixedCase(fc.constant(text)),
    oneOf(` ${text}`, `${text}\n`, `${text}\u200b`, `_${text}`, text.replaceAll("_", "-")),
  );

/** Each member under some spelling of its name, and now and then a second time with another value. */
const speltMembers = (members) => {
  const entries = Object.entries(members).map(([name, value]) => fc.tuple(spelt(name), value));
  return fc
    .tuple(fc.tuple(...entries), fc.array(fc.oneof(...entries), { maxLength: 1 }))
    .map((lists) => Object.fromEntries(lists.flat()));
};

/** What the policy makes of the call, sent in one of the ways that there are. */
function judge(policy, way, tool, args) {
  const call =
    way === "search"
      ? { tool: "call_write_tool", arguments: { tool, arguments: JSON.stringify(args) } }
      : { tool, arguments: args };
  return explainCall(policy, SURFACES[way], call);
}

const ways = oneOf(...Object.keys(SURFACES));

test("no spelling of a hidden or blocked call is let through", async () => {
  const policy = await load({
    rules: [
      { tools: "delete_*", exposure: "hidden" },
      { tools: "merge_pull_request", exposure: "dashboard_only" },
      { tools: "label_write", methods: "delete", policy_input_mode: "block" },
      { effects: "risky", policy_input_mode: "block" },
      everything,
    ],
  });
  const value = (text) => fc.oneof(spelt(text), fc.constant([text]));
  const calls = fc.oneof(
    fc.tuple(oneOf("delete_branch", "merge_pull_request", "push_files").chain(spelt), fc.constant({})),
    fc.tuple(spelt("label_write"), speltMembers({ method: value("delete") })),
    fc.tuple(spelt("submit_review"), speltMembers({ event: value("APPROVE") })),
  );
  const seen = new Set();
  fc.assert(
    fc.property(ways, calls, (way, [tool, args]) => {
      const { outcome, arguments: sent } = judge(policy, way, tool, args);
      seen.add(outcome);
      if (outcome !== "allow") return;
      // Only a Hubward server may be sent what is none of its choices, since it is known to refuse that.
      expect(way).not.toBe("other");
      expect(Object.values(sent).filter((one) => /^(delete|approve)$/i.test(JSON.stringify(one).slice(1, -1)))).toEqual(
        [],
      );
    }),
    RUNS,
  );
  expect([...seen]).toEqual(expect.arrayContaining(["tool_hidden", "tool_blocked", "argument_rejected"]));
});

test("the arguments that are sent keep the rules", async () => {
  const argument_rules = [
    { field: "branch", required: true, forbidden_values: ["main"] },
    { field: "files[].path", required: true, allowed_globs: "docs/**", forbidden_globs: "**/*.yml" },
  ];
  const policy = await load({ repositories: "acme/app", rules: [{ tools: "push_files", ...allow, argument_rules }] });
  const mostly = (good, ...bad) => fc.oneof({ arbitrary: fc.constant(good), weight: 5 }, oneOf(...bad).chain(spelt));
  const parts = fc.array(mostly("a", "..", ".", "", "%2e%2e", "..\\b", "ci.yml"), { minLength: 1, maxLength: 3 });
  const path = fc.tuple(mostly("docs", "src", "/docs", "docs2"), parts).map((all) => all.flat().join("/"));
  const files = fc.array(speltMembers({ path }), { minLength: 1, maxLength: 2 });
  const calls = speltMembers({
    owner: mostly("acme", "outsider", "acme/app/..", "*"),
    repo: mostly("app", "docs", "app/../docs", "ap*", ".."),
    branch: mostly("topic", "main", "refs/heads/main", "heads/main"),
    files: fc.oneof(
      files,
      files.map((list) => JSON.stringify(list)),
    ),
  });
  const allowed = { direct: 0, search: 0, other: 0 };
  fc.assert(
    fc.property(ways, calls, (way, args) => {
      const { outcome, arguments: sent } = judge(policy, way, "push_files", args);
      if (outcome !== "allow") return;
      allowed[way]++;
      expect(Object.keys(sent).toSorted()).toEqual(["branch", "files", "owner", "repo"]);
      expect([sent.owner, sent.repo].map(String).join("/").toLowerCase()).toBe("acme/app");
      expect(sent.branch).not.toMatch(/^(refs\/)?(heads\/)?main$/i);
      for (const file of sent.files) {
        expect(Object.keys(file)).toEqual(["path"]);
        expect(new URL(file.path, "file:///").pathname).toMatch(/^\/docs\/(?!.*\.[yY][mM][lL]$)/);
      }
    }),
    RUNS,
  );
  expect(Math.min(...Object.values(allowed))).toBeGreaterThan(5);
});
