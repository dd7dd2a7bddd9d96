import type { Scenario } from "@hubward/core/formats";
import { each } from "../../scenario/place.ts";
import { authorOf, eachRepository, named } from "../../scenario/seeding.ts";
import type { World } from "../../world/world.ts";
import { issuesOf } from "../issues/issue.ts";
import { addIssueArtifact, upsertPullArtifact } from "./artifact.ts";

export function seed(_: Scenario, world: World): void {
  eachRepository(world, ({ issueArtifacts, pullArtifacts }, repository) => {
    each(issueArtifacts, ({ issue, type = "generic", name, body }) =>
      addIssueArtifact(world, named(issuesOf(repository).get(issue), "issue", issue), { type, name, body }),
    );
    each(pullArtifacts, (artifact) => {
      const { issue, head } = named(issuesOf(repository).get(artifact.pull)?.pull, "pull request", artifact.pull);
      upsertPullArtifact(authorOf(artifact, world), issue, { ...artifact, commit: head.sha });
    });
  });
}
