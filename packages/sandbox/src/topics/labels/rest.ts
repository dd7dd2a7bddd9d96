import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { created, noContent, ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { type RepositoryCall, repositoryOf } from "../../rest/targets.ts";
import { authorize } from "../../world/access.ts";
import { unregister } from "../../world/entity.ts";
import { remove, sortedBy } from "../../world/lists.ts";
import { found } from "../../world/refusal.ts";
import { issuesOf } from "../issues/issue.ts";
import { checkName, createLabel, findLabel, type Label, labelsOf } from "./label.ts";
import { renderLabel } from "./render.ts";

const Appearance = z.object({
  color: z
    .string()
    .regex(/^[\da-f]{6}$/i)
    .optional(),
  description: z.string().max(100).optional(),
});
const NewLabel = Appearance.extend({ name: z.string() });
const LabelUpdate = Appearance.extend({ new_name: z.string().optional() });

export const routes: Route[] = [
  route("GET /repos/{owner}/{repo}/labels", (call) => {
    const labels = sortedBy(labelsOf(repositoryOf(call)), ({ name }) => name.toLowerCase());
    return paged(call, labels, renderLabel);
  }),

  route("GET /repos/{owner}/{repo}/labels/{name}", (call) => ok(renderLabel(labelOf(call), call))),

  route("POST /repos/{owner}/{repo}/labels", (call) => {
    const repository = repositoryOf(call);
    authorize(call, repository, "write");
    return created(renderLabel(createLabel(call.world, repository, bodyOf(call, NewLabel)), call));
  }),

  route("PATCH /repos/{owner}/{repo}/labels/{name}", (call) => {
    const label = labelOf(call);
    authorize(call, label.repository, "write");
    const { new_name: name = label.name, ...appearance } = bodyOf(call, LabelUpdate);
    checkName(label.repository, name, label);
    return ok(renderLabel(Object.assign(label, { name, ...appearance }), call));
  }),

  route("DELETE /repos/{owner}/{repo}/labels/{name}", (call) => {
    const label = labelOf(call);
    authorize(call, label.repository, "write");
    for (const issue of issuesOf(label.repository).values()) remove(issue.labels, label);
    remove(labelsOf(label.repository), label);
    unregister(call.world, label);
    return noContent();
  }),
];

function labelOf(call: RepositoryCall<"name">): Label {
  return found(findLabel(repositoryOf(call), call.params.name));
}
