import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scenarioWith } from "../harness/elsewhere.ts";
import { agentsFor, cases } from "../harness/examples.ts";
import { useHub } from "../harness/hub.ts";
import { SEED, THOROUGH } from "../harness/seed.ts";

const SAMPLE = 12;

const isNotification = ({ facts }) => facts.scopes.includes("notifications");
const isOfUser = ({ name, args }) =>
  /^(get_me|list_gists|create_gist|update_gist|(un)?star_repository|fork_repository)$/.test(name) ||
  (/^(list_starred_repositories|get_teams|create_repository)$/.test(name) &&
    !(args.username ?? args.user ?? args.organization));
const writes = ({ facts }) => facts.effect !== "read";
const needsOf = ({ facts, args }) => facts.methods?.[args.method]?.needs ?? facts.needs;

const CLASSIC_ONLY = [isNotification, /classic token/];
const TOO_NEW = /lacks (this|the) feature/;
const NEWER_TOOLS =
  /sub_issue|dependenc|artifact_|issue_field|issue_type|duplicate|parent|project|usage|repository_security_adv|code_quality/;

/**
 * For each setting: which examples GitHub would refuse, with what the hint must then say. All others must succeed.
 * `mayRefuse` is for those where that depends on more than the tool. Only where GitHub does not tell a token's rights
 * beforehand may a refusal come after the question.
 */
const SETTINGS = [
  { name: "github.com", scenario: { standsFor: "github.com" } },
  ...["ghes-3.17", "ghes-3.19"].map((standsFor) => ({
    name: standsFor,
    scenario: { standsFor },
    mayRefuse: [({ name }) => NEWER_TOOLS.test(name), TOO_NEW],
  })),
  {
    name: "an account that may only read",
    as: "outsider",
    // For it the first three change nothing, the next two do the part that an author may, and GitHub alone knows of the rest.
    only: ({ name }) =>
      !/^(mark_all_notifications_read|fork_repository|unstar_repository|issue_write update|triage_issues|create_pull_request|projects_write create_project)$/.test(
        name,
      ),
    mayRefuse: [() => true, /\w/],
  },
  {
    name: "a classic token without scopes",
    grant: () => ({ scopes: [] }),
    refuses: [[writes, /scope/]],
    mayRefuse: [({ facts }) => facts.scopes.length > 0, /scope/],
  },
  {
    name: "a classic token with public_repo",
    grant: () => ({ scopes: ["public_repo"] }),
    mayRefuse: [
      ({ facts, args }) =>
        facts.scopes.some((scope) => !["repo", "security_events"].includes(scope)) ||
        /internal|private|^create_repository/.test(facts.name + JSON.stringify(args)),
      /scope/,
    ],
  },
  {
    name: "a classic token with repo",
    grant: () => ({ scopes: ["repo"] }),
    mayRefuse: [({ facts }) => facts.scopes.some((scope) => /gist|project|delete_repo/.test(scope)), /scope/],
  },
  { name: "a fine-grained token", grant: () => ({ token: { type: "fine-grained" } }), refuses: [CLASSIC_ONLY] },
  {
    name: "a fine-grained token with only what the schema names",
    only: (example) => needsOf(example)?.permissions,
    grant: (example) => ({
      token: {
        type: "fine-grained",
        permissions: Object.fromEntries(needsOf(example).permissions.map((name) => [name, "write"])),
      },
    }),
  },
  {
    name: "a fine-grained token without permissions",
    grant: () => ({ token: { type: "fine-grained", permissions: {} } }),
    refuses: [CLASSIC_ONLY, [writes, /permission/]],
    mayRefuse: [() => true, /permission/],
    cannotForesee: true,
  },
  {
    name: "an app's installation",
    grant: () => ({ token: { type: "installation" } }),
    refuses: [CLASSIC_ONLY],
    mayRefuse: [isOfUser, /personal access token/],
  },
];

describe.each(SETTINGS)(
  "under $name",
  async ({ scenario, as, grant, only, refuses = [], mayRefuse, cannotForesee }) => {
    const hub = await useHub({ scenario: scenario && scenarioWith(scenario) });
    const all = cases.filter(only ?? (() => true));
    const [sample] = fc.sample(fc.shuffledSubarray(all, { minLength: SAMPLE, maxLength: SAMPLE }), {
      seed: SEED,
      numRuns: 1,
    });

    test.for(THOROUGH ? all : sample)("$name", async (example, { skip }) => {
      const args = await example.prepare(hub).catch((error) => {
        // What the example starts from cannot exist there.
        if (mayRefuse?.[1] === TOO_NEW && mayRefuse[0](example)) skip();
        throw error;
      });
      let asked = 0;
      const agent = await agentsFor(hub, {
        as,
        token: grant && hub.sandbox.replaceToken("maintainer", grant(example)),
        user() {
          asked += 1;
          return { action: "accept", content: example.typed ? { confirmation: example.typed } : {} };
        },
      })(example.facts);
      const { error, ...result } = (await agent.attempt(example.tool, args)).value;

      const sure = refuses.find(([applies]) => applies(example));
      const [, hint] = sure ?? (error && mayRefuse?.[0](example) ? mayRefuse : []);
      if (!hint)
        return expect(
          { error, written: result.written, failed: result.failed },
          JSON.stringify(error ?? result.failed),
        ).toEqual({ written: writes(example) || undefined });
      expect(error, JSON.stringify(error)).toMatchObject({ hint: expect.stringMatching(hint) });
      if (!cannotForesee) expect({ asked, sent: hub.mutations() }, error.message).toEqual({ asked: 0, sent: [] });
    });
  },
);
