import { compose } from "@hubward/compose";
import { expect, test } from "vitest";
import { scenarioWith } from "../harness/elsewhere.ts";
import { useHub } from "../harness/hub.ts";
import { agreeing, label, statuses, step } from "./steps.ts";

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const REPOSITORIES = upTo(5).map((number) => `service-${number}`);
const hub = await useHub({
  toolsets: undefined,
  scenario: scenarioWith({
    standsFor: "github.com",
    secondaryRateLimits: true,
    projects: [],
    repositories: [
      { name: "acme/app", issues: upTo(200).map((number) => ({ title: `Issue ${number}` })) },
      ...REPOSITORIES.map((name) => ({
        name: `acme/${name}`,
        commits: [{ message: "Start", files: { "README.md": "Hello\n" } }],
      })),
    ],
  }),
  compose: (service, keeper) => compose(service, keeper, { sleep: (milliseconds) => hub.clock.sleep(milliseconds) }),
});

test("the same commit and pull request in five repositories are one call and one question", async () => {
  const { asked, user } = agreeing();
  const steps = REPOSITORIES.flatMap((repo) => [
    step("push_files", { repo, branch: "licence", message: "Add", files: [{ path: "LICENSE", content: "MIT\n" }] }),
    step("create_pull_request", { repo, head: "licence", base: "main", title: "Add a licence" }),
  ]);
  expect(statuses(await (await hub.connect({ user })).call("apply_changes", { steps }))).toEqual(
    Array(10).fill("done"),
  );
  expect(asked).toEqual([expect.stringMatching(/^Apply 10 steps in 5 repositories\?/)]);
  for (const repo of REPOSITORIES)
    expect(await hub.github(`GET /repos/acme/${repo}/pulls/1/files`)).toMatchObject([{ filename: "LICENSE" }]);
});

test("relabelling 200 issues is one question, and meets no secondary limit", { timeout: 180_000 }, async () => {
  const { asked, user } = agreeing();
  const agent = await hub.connect({ user });
  let result = await agent.call("apply_changes", { steps: upTo(200).map((number) => label(number)) });
  while (statuses(result).includes("pending")) {
    hub.wait((result.retry_after_seconds ?? 0) * 1000);
    result = await agent.call("apply_changes", { change_set: result.change_set });
  }
  expect(statuses(result)).toEqual(Array(200).fill("done"));
  expect(asked).toEqual([expect.stringContaining("1-200. Update 200 issues")]);
  expect(hub.sandbox.journal.filter(({ status }) => status === 403 || status === 429)).toEqual([]);
  expect(new Set(hub.mutations().map(({ path }) => path)).size).toBe(200);
  expect(hub.mutations()).toHaveLength(200);
});
