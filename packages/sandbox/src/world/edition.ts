import type { World } from "./world.ts";

export const NEWEST_VERSION = "3.19";

/** Routes of github.com that an Enterprise Server's description lacks, by the last version to lack them. */
const ABSENT_ROUTES: [RegExp, string][] = [
  [/\/dependencies\//, "3.18"],
  [/\/(sub_issues?|parent|issue-types|issue-fields|issue-field-values|semantically_similar)(\/|$)/, "3.19"],
  [/\/(stacks|timing|security-advisories|code-quality|projectsV2)(\/|$)|_number\}\/artifacts/, "3.19"],
];

/** The same for fields of the GraphQL schema. One of them fails its whole query. */
const ABSENT_FIELDS: Record<string, string> = {
  "Issue.duplicateOf": "3.17",
  "Issue.issueFieldValues": "3.19",
  "Issue.pendingSuggestions": "3.19",
  "Mutation.createProjectV2View": "3.19",
  "Mutation.deleteProjectV2View": "3.19",
  "Mutation.setIssueFieldValue": "3.19",
  "Mutation.updateProjectV2View": "3.19",
  "Organization.issueFields": "3.19",
  "ProjectV2View.configuration": "3.19",
  "Repository.issueFields": "3.19",
};

/** Such as `3.17`. Absent where the sandbox has all that github.com has. */
export function enterpriseVersion({ scenario }: World): string | undefined {
  return /^ghes-(.*)/.exec(scenario.standsFor ?? "")?.[1];
}

export function lacksRoute(world: World, template: string): boolean {
  const version = enterpriseVersion(world);
  return version !== undefined && ABSENT_ROUTES.some(([pattern, last]) => version <= last && pattern.test(template));
}

export function lacksField(world: World, type: string, field: string): boolean {
  const version = enterpriseVersion(world);
  return version !== undefined && version <= (ABSENT_FIELDS[`${type}.${field}`] ?? "");
}
