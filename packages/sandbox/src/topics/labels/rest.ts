import { paged } from "../../rest/paging.ts";
import { ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { repositoryOf } from "../../rest/targets.ts";
import { sortedBy } from "../../world/lists.ts";
import { found } from "../../world/refusal.ts";
import { findLabel, labelsOf } from "./label.ts";
import { renderLabel } from "./render.ts";

export const routes: Route[] = [
  route("GET /repos/{owner}/{repo}/labels", (call) => {
    const labels = sortedBy(labelsOf(repositoryOf(call)), ({ name }) => name.toLowerCase());
    return paged(call, labels, renderLabel);
  }),

  route("GET /repos/{owner}/{repo}/labels/{name}", (call) =>
    ok(renderLabel(found(findLabel(repositoryOf(call), call.params.name)), call)),
  ),
];
