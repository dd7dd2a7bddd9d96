import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { type EmptyReply, type JsonReply, noContent } from "../../rest/reply.ts";
import { type Call, type Route, route, type Schema } from "../../rest/route.ts";
import { authorize } from "../../world/access.ts";
import { unregister } from "../../world/entity.ts";
import { remove } from "../../world/lists.ts";
import { found } from "../../world/refusal.ts";
import type { Session } from "../../world/world.ts";
import { commentOf, issueOf } from "../issues/targets.ts";
import { reviewCommentOf } from "../reviews/targets.ts";
import { react, type Reactable, reactionsOf } from "./reaction.ts";
import { renderReaction } from "./render.ts";

const NewReaction = z.object({ content: z.string() });

export const routes: Route[] = [
  route("GET /repos/{owner}/{repo}/issues/{issue_number}/reactions", (call) => list(call, issueOf(call))),
  route("POST /repos/{owner}/{repo}/issues/{issue_number}/reactions", (call) => add(call, issueOf(call))),
  route("GET /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions", (call) => list(call, commentOf(call))),
  route("POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions", (call) => add(call, commentOf(call))),
  route("GET /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions", (call) => list(call, reviewCommentOf(call))),
  route("POST /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions", (call) => add(call, reviewCommentOf(call))),
  route("DELETE /repos/{owner}/{repo}/issues/{issue_number}/reactions/{reaction_id}", (call) =>
    drop(call, issueOf(call)),
  ),
  route("DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions/{reaction_id}", (call) =>
    drop(call, commentOf(call)),
  ),
  route("DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions/{reaction_id}", (call) =>
    drop(call, reviewCommentOf(call)),
  ),
];

function list(call: Call<never, "content">, subject: Reactable): JsonReply<Schema<"reaction">[]> {
  const reactions = reactionsOf(subject).filter(({ content }) => content === (call.query.content ?? content));
  return paged(call, reactions, renderReaction);
}

function add(call: Call & Session, subject: Reactable): JsonReply<Schema<"reaction">> {
  authorize(call, subject.repository, "read");
  const before = reactionsOf(subject).length;
  const reaction = react(call, subject, bodyOf(call, NewReaction).content);
  return { status: reactionsOf(subject).length > before ? 201 : 200, json: renderReaction(reaction, call) };
}

function drop(call: Call<"reaction_id"> & Session, subject: Reactable): EmptyReply {
  authorize(call, subject.repository, "read");
  const reactions = reactionsOf(subject);
  const reaction = found(
    reactions.find(({ id, user }) => id === Number(call.params.reaction_id) && user === call.viewer),
  );
  remove(reactions, reaction);
  unregister(call.world, reaction);
  return noContent();
}
