import { paged } from "../../rest/paging.ts";
import { type JsonReply, noContent } from "../../rest/reply.ts";
import { type Call, type Route, route, type Schema } from "../../rest/route.ts";
import { repositoryOf, signedIn } from "../../rest/targets.ts";
import { canRead } from "../../world/access.ts";
import { findUser, type User } from "../../world/accounts.ts";
import { sortedBy } from "../../world/lists.ts";
import { found, notFound } from "../../world/refusal.ts";
import { renderRepository } from "../repositories/render.ts";
import { starsOf } from "./star.ts";

export const routes: Route[] = [
  route("GET /user/starred", (call) => list(call, signedIn(call).viewer)),

  route("GET /users/{username}/starred", (call) => list(call, found(findUser(call.world, call.params.username)))),

  route("GET /user/starred/{owner}/{repo}", (call) => {
    if (!starsOf(signedIn(call).viewer).has(repositoryOf(call))) throw notFound();
    return noContent();
  }),

  route("PUT /user/starred/{owner}/{repo}", (call) => {
    starsOf(call.viewer).add(repositoryOf(call));
    return noContent();
  }),

  route("DELETE /user/starred/{owner}/{repo}", (call) => {
    starsOf(call.viewer).delete(repositoryOf(call));
    return noContent();
  }),
];

function list(call: Call<never, "sort" | "direction">, user: User): JsonReply<Schema<"repository">[]> {
  const { sort, direction = "desc" } = call.query;
  const visible = [...starsOf(user)].filter((repository) => canRead(call.viewer, repository));
  return paged(
    call,
    sortedBy(visible, ({ pushedAt }) => (sort === "updated" ? pushedAt : 0), direction),
    renderRepository,
  );
}
