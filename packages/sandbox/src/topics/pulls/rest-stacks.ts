import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { created } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { repositoryOf } from "../../rest/targets.ts";
import { authorize } from "../../world/access.ts";
import { timestamp } from "../../world/clock.ts";
import { repositoryUrls } from "../../world/urls.ts";
import { isOpen } from "./pull.ts";
import { renderPullSummary } from "./render.ts";
import { createStack } from "./stack.ts";
import { pullOf } from "./targets.ts";

const NewStack = z.object({ pull_requests: z.array(z.int()).min(2).max(100) });

export const stackRoutes: Route[] = [
  route("POST /repos/{owner}/{repo}/stacks", (call) => {
    const repository = repositoryOf(call);
    authorize(call, repository, "write");
    const pulls = bodyOf(call, NewStack).pull_requests.map((number) =>
      pullOf({ ...call, params: { ...call.params, pull_number: String(number) } }),
    );
    const { id, nodeId, number, base, createdAt } = createStack(call.world, pulls);
    return created({
      id,
      node_id: nodeId,
      number,
      url: `${repositoryUrls(repository, call).api}/stacks/${number}`,
      base: { ref: base.name },
      open: pulls.some(isOpen),
      created_at: timestamp(createdAt),
      pull_requests: pulls.map((pull) => {
        const summary = renderPullSummary(pull, call);
        return { ...summary, head: { ...summary.head, repo: summary.base.repo }, draft: pull.isDraft };
      }),
    });
  }),
];
