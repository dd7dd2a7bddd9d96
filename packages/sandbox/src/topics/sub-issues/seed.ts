import type { Scenario } from "@hubward/core/formats";
import { field } from "../../scenario/place.ts";
import { authorOf, named } from "../../scenario/seeding.ts";
import type { World } from "../../world/world.ts";
import { issuesOf } from "../issues/issue.ts";
import { seededIssues } from "../issues/seed.ts";
import { addSubIssue } from "./sub-issue.ts";

export function seed(_: Scenario, world: World): void {
  for (const [entry, issue] of seededIssues(world)) {
    field(entry, "parent", (number) =>
      addSubIssue(authorOf({}, world), named(issuesOf(issue.repository).get(number), "issue", number), issue),
    );
  }
}
