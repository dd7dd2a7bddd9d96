import type { Label } from "@hubward/core";
import type { RepositoryName } from "@hubward/core/internal";
import type { Schemas } from "@hubward/github";
import type { Context, Draft } from "../../operation.ts";

export function toLabel(label: Schemas["label"]): Draft<Label> {
  return { ...label, id: label.node_id };
}

/** Putting an unknown label on an issue makes a new one, so a slip of the pen would go unnoticed. Gives `undoLeaves`. */
export async function warnOfNewLabels(
  repository: RepositoryName,
  names: string[] | undefined,
  { github, warn }: Context,
): Promise<string | undefined> {
  const unknown = await findUnknownLabels(repository, names, github);
  if (unknown.length === 0) return undefined;
  warn(`These labels are new to the repository: ${JSON.stringify(unknown)}.`);
  return "Labels that are new to the repository stay in its list.";
}

export async function findUnknownLabels(
  { owner, repo }: RepositoryName,
  names: string[] | undefined,
  github: Context["github"],
): Promise<string[]> {
  if (!names?.length) return [];
  const labels = await github.all("GET /repos/{owner}/{repo}/labels", { owner, repo });
  const known = new Set(labels.map(({ name }) => name.toLowerCase()));
  return [...new Set(names.filter((name) => !known.has(name.toLowerCase())))];
}
