import * as z from "zod";
import { bodyOf, timeOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { created, type JsonReply, noContent, ok } from "../../rest/reply.ts";
import { type Call, type Route, route, type Schema } from "../../rest/route.ts";
import { findAccount, type User } from "../../world/accounts.ts";
import { sortedBy } from "../../world/lists.ts";
import { found, notFound } from "../../world/refusal.ts";
import { passesScopes } from "../../world/tokens.ts";
import { createGist, editGist, type Gist, gistsOf } from "./gist.ts";
import { renderGist, renderListedGist } from "./render.ts";

const NewGist = z.object({
  description: z.string().optional(),
  public: z.union([z.boolean(), z.stringbool()]).optional(),
  files: z.record(z.string(), z.object({ content: z.string() })),
});
const Edit = z.object({
  description: z.string().optional(),
  files: z
    .record(z.string(), z.object({ content: z.string().optional(), filename: z.string().nullish() }).nullable())
    .optional(),
});

export const routes: Route[] = [
  route("GET /gists", (call) => {
    const { viewer } = call;
    return listed(call, ({ owner, isPublic }) =>
      viewer ? owner === viewer && (isPublic || hasScope(viewer)) : isPublic,
    );
  }),

  route("GET /users/{username}/gists", (call) => {
    const account = found(findAccount(call.world, call.params.username));
    return listed(call, ({ owner, isPublic }) => owner === account && isPublic);
  }),

  // A secret gist is unlisted, not private.
  route("GET /gists/{gist_id}", (call) => ok(renderGist(gistOf(call), call))),

  route("POST /gists", (call) => {
    if (!hasScope(call.viewer)) throw notFound();
    const { description, public: isPublic, files } = bodyOf(call, NewGist);
    const contents = new Map(Object.entries(files).map(([name, { content }]) => [name, content]));
    return created(renderGist(createGist(call, { description, isPublic, files: contents }), call));
  }),

  route("PATCH /gists/{gist_id}", (call) => {
    const gist = gistOf(call);
    if (gist.owner !== call.viewer || !hasScope(call.viewer)) throw notFound();
    editGist(call, gist, bodyOf(call, Edit));
    return ok(renderGist(gist, call));
  }),

  route("DELETE /gists/{gist_id}", (call) => {
    const gist = gistOf(call);
    if (gist.owner !== call.viewer || !hasScope(call.viewer)) throw notFound();
    gistsOf(call.world).delete(gist.id);
    return noContent();
  }),
];

function hasScope({ token }: User): boolean {
  return passesScopes(token, "gist");
}

function gistOf({ world, params }: Call<"gist_id">): Gist {
  return found(gistsOf(world).get(params.gist_id));
}

function listed(call: Call<never, "since">, isWanted: (gist: Gist) => boolean): JsonReply<Schema<"base-gist">[]> {
  const since = timeOf(call.query.since, "Gist", "since");
  const gists = [...gistsOf(call.world).values()].filter(
    (gist) => isWanted(gist) && (!since || gist.updatedAt > since),
  );
  return paged(
    call,
    sortedBy(gists, ({ updatedAt }) => updatedAt, "desc"),
    renderListedGist,
  );
}
