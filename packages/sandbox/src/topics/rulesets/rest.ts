import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { created } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { repositoryOf } from "../../rest/targets.ts";
import { authorize } from "../../world/access.ts";
import { register } from "../../world/entity.ts";
import { fullName } from "../../world/repositories.ts";
import { Rule, type Ruleset, rulesetsOf, rulesetsOn } from "./ruleset.ts";

const RefNames = z.array(z.string().regex(/^[^*?[]+$/, "the sandbox takes no wildcards here")).default([]);

const NewRuleset = z.object({
  name: z.string(),
  target: z.literal("branch").default("branch"),
  enforcement: z.enum(["active", "evaluate", "disabled"]),
  conditions: z.object({ ref_name: z.object({ include: RefNames, exclude: RefNames }) }),
  rules: z.array(Rule).default([]),
});

export const routes: Route[] = [
  route("POST /repos/{owner}/{repo}/rulesets", (call) => {
    const repository = repositoryOf(call);
    authorize(call, repository, "admin");
    const wanted = bodyOf(call, NewRuleset);
    const ruleset = register<Ruleset>(call.world, "RepositoryRuleset", { ...wanted, repository });
    rulesetsOf(repository).push(ruleset);
    return created({
      ...wanted,
      id: ruleset.id,
      node_id: ruleset.nodeId,
      source_type: "Repository",
      source: fullName(repository),
    });
  }),

  route("GET /repos/{owner}/{repo}/rules/branches/{branch}", (call) => {
    const repository = repositoryOf(call);
    const source = { ruleset_source_type: "Repository", ruleset_source: fullName(repository) } as const;
    const rules = rulesetsOn(repository, call.params.branch).flatMap(({ id, rules }) =>
      rules.map((rule) => ({ ...rule, ...source, ruleset_id: id })),
    );
    return paged(call, rules, (rule) => rule);
  }),
];
