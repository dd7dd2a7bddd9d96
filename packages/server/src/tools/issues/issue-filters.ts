import { invalidArguments, type RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import type { Context } from "../../operation.ts";
import { findUnknownLabels } from "../labels/label.ts";
import { choose } from "../shared/choose.ts";
import type { List } from "../shared/lists.ts";

/** The milestone as GitHub's filter takes it, which is by number, `*` or `none`, where people give its title. */
export async function findMilestone(
  { owner, repo, milestone }: RepositoryName & { milestone?: string },
  github: Reader,
): Promise<string | undefined> {
  const wanted = milestone?.trim();
  if (wanted === undefined || wanted === "*") return wanted;
  const milestones = await github.all("GET /repos/{owner}/{repo}/milestones", { owner, repo, state: "all" });
  const titled = milestones.find(({ title }) => title.toLowerCase() === wanted.toLowerCase());
  if (!titled && wanted.toLowerCase() === "none") return "none";
  const choices = milestones.map(({ number, title }) => ({ id: number, name: title }));
  const { id } = choose(choices, wanted.replace(/^#(?=\d+$)/, ""), "milestone");
  if (titled && /^\d+$/.test(wanted) && titled.number !== id) {
    throw invalidArguments(
      `${wanted} is the number of one milestone and the title of another`,
      `Give #${id} for the first, or #${titled.number} for the second.`,
    );
  }
  return String(id);
}

/** To GitHub a misspelt label is one that no issue has. */
export async function warnOfUnknownLabels(
  input: RepositoryName & { labels?: string[] },
  { items }: List<unknown>,
  { github, warn }: Context,
): Promise<void> {
  // One label that has found something exists. Among several, a wrong one hides behind the others' rows.
  if (items.length > 0 && input.labels?.length === 1) return;
  const unknown = await findUnknownLabels(input, input.labels, github);
  if (unknown.length > 0) warn(`The repository has no such labels: ${JSON.stringify(unknown)}.`);
}
