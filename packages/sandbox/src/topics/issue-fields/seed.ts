import type { IssueSeed, Scenario } from "@hubward/core/formats";
import { each, eachEntry } from "../../scenario/place.ts";
import { authorOf, checkNew, eachOrganization, named } from "../../scenario/seeding.ts";
import type { World } from "../../world/world.ts";
import type { Issue } from "../issues/issue.ts";
import { createField, findField } from "./field.ts";
import { assignment, setFieldValues } from "./value.ts";

export function seed(_: Scenario, world: World): void {
  eachOrganization(world, ({ issueFields }, owner) =>
    each(issueFields, (field) => {
      checkNew(findField(owner, field.name), "field", field.name);
      createField(world, owner, field);
    }),
  );
}

export function seedFieldValues(seed: IssueSeed["fields"], issue: Issue, world: World): void {
  const values = eachEntry(seed, (name, value) =>
    assignment(named(findField(issue.repository.owner, name), "issue field", name), value),
  );
  if (values.length > 0) setFieldValues(authorOf({}, world), issue, values);
}
