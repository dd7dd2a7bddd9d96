import { noContent, ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { repositoryOf } from "../../rest/targets.ts";
import { hasRole } from "../../world/access.ts";
import { forbidden } from "../../world/refusal.ts";
import { renderFullRepository } from "./render.ts";
import { deleteRepository } from "./repository.ts";

export const routes: Route[] = [
  route("GET /repos/{owner}/{repo}", (call) => ok(renderFullRepository(repositoryOf(call), call))),

  route("DELETE /repos/{owner}/{repo}", (call) => {
    const repository = repositoryOf(call);
    if (!hasRole(call.viewer, repository, "admin") || !call.viewer.scopes.includes("delete_repo")) {
      throw forbidden("Must have admin rights to Repository.");
    }
    deleteRepository(call.world, repository);
    return noContent();
  }),
];
