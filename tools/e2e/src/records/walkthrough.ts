import { appendFileSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import type { Ended } from "../cli/command.ts";
import { startTeam } from "./team.ts";

const PAGE = readFileSync(new URL("../../../../docs/guides/policy.md", import.meta.url), "utf8");
const quoted = (pattern: RegExp): string[] => Array.from(PAGE.matchAll(pattern), ([, text = ""]) => text);

/** The person at the dashboard. */
export interface Reviewer {
  /** A line of text for each row of Activity, newest first. */
  activity(): Promise<string[]>;
  approve(id: string): Promise<void>;
}

/** Follows docs/guides/policy.md, with the policy and the calls that it prints. */
export async function walkThrough(sitDown: (dashboard: string) => Promise<Reviewer>): Promise<void> {
  const [policy = "", addition = ""] = quoted(/```yaml\n(.*?)```/gs);
  const [allowed, elsewhere, comment, resume] = quoted(/^hubward (call .*)$/gm);
  const { sandbox, url, authorization, dashboard, policyFile, hubward } = await startTeam(policy);
  const reviewer = await sitDown(dashboard);
  const type = (line = "", id = ""): Promise<Ended> =>
    hubward(
      ...(
        line
          .replace("$URL", url)
          .replace("$ID", id)
          .match(/"[^"]*"|\S+/g) ?? []
      ).map((word) => word.replaceAll('"', "")),
      "--json",
    );
  const tools = async (): Promise<string[]> =>
    Array.from((await hubward("tools", "--url", url)).stdout.match(/^\w+_\w+/gm) ?? []);
  const newest = async (): Promise<string | undefined> => (await reviewer.activity())[0];
  const posted = (): number =>
    sandbox.journal.filter(({ method, path }) => method === "POST" && path.endsWith("/comments")).length;

  expect(await tools()).toEqual(["list_issues"]);
  expect((await type(allowed)).status).toBe(0);
  await expect.poll(newest, { timeout: 10_000 }).toMatch(/allowed.*list_issues.*agent.*read-issues/s);

  const requests = sandbox.journal.length;
  expect((await type(elsewhere)).stdout).toContain("argument_rejected");
  const headers = { authorization, accept: "application/json, text/event-stream", "content-type": "application/json" };
  const hidden = await fetch(url, { method: "POST", headers, body: quoted(/-d '(.*)'/g)[0] });
  expect(await hidden.text()).toContain("tool_hidden");
  await expect.poll(newest, { timeout: 10_000 }).toMatch(/refused.*create_or_update_file/s);
  expect(sandbox.journal).toHaveLength(requests);

  appendFileSync(policyFile, addition);
  await expect.poll(tools, { timeout: 20_000 }).toContain("add_issue_comment");
  const id = /review_required.*approval_id\W+(\w+)/.exec((await type(comment)).stdout)?.[1] ?? "none";
  await reviewer.approve(id);
  expect(posted()).toBe(0);
  expect((await type(resume, id)).stdout).toContain('"written":true');
  expect((await type(resume, id)).stdout).toContain("conflict");
  expect(posted()).toBe(1);
}
