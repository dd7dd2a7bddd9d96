import * as z from "zod";
import { isAncestor } from "../../git/history.ts";
import { bodyOf } from "../../rest/input.ts";
import { created, noContent, ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { notFound, unprocessable } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import { checkPush } from "../branches/protection.ts";
import { BRANCHES, checkNewRef, push, refsUnder } from "./refs.ts";
import { renderRef } from "./render.ts";
import { readableGit, writableGit } from "./targets.ts";

const Target = z.object({ sha: z.string().length(40) });
const NewRef = Target.extend({ ref: z.string() });
const Update = Target.extend({ force: z.boolean().default(false) });

export const refRoutes: Route[] = [
  route("GET /repos/{owner}/{repo}/git/ref/{ref}", (call) => {
    const repository = readableGit(call);
    const ref = `refs/${call.params.ref}`;
    if (!repository.refs.has(ref)) throw notFound();
    return ok(renderRef(ref, repository, call));
  }),

  route("GET /repos/{owner}/{repo}/git/matching-refs/{ref}", (call) => {
    const repository = readableGit(call);
    const prefix = `refs/${call.params.ref}`;
    return ok(refsUnder(repository, prefix).map(({ name }) => renderRef(prefix + name, repository, call)));
  }),

  route("POST /repos/{owner}/{repo}/git/refs", (call) => {
    const repository = writableGit(call);
    const { ref, sha } = bodyOf(call, NewRef);
    checkNewRef(repository, ref);
    const target = targetFor(repository, ref, sha);
    checkPush(call, repository, ref, target);
    push(call, repository, ref, target);
    return created(renderRef(ref, repository, call));
  }),

  route("PATCH /repos/{owner}/{repo}/git/refs/{ref}", (call) => {
    const repository = writableGit(call);
    const ref = `refs/${call.params.ref}`;
    const { sha, force } = bodyOf(call, Update);
    const before = existing(repository, ref);
    const after = targetFor(repository, ref, sha);
    const areCommits = [before, after].every((object) => repository.git.read(object)?.type === "commit");
    if (!force && !(areCommits && isAncestor(repository.git, before, after)))
      throw unprocessable("Update is not a fast forward");
    checkPush(call, repository, ref, after);
    push(call, repository, ref, after);
    return ok(renderRef(ref, repository, call));
  }),

  route("DELETE /repos/{owner}/{repo}/git/refs/{ref}", (call) => {
    const repository = writableGit(call);
    const ref = `refs/${call.params.ref}`;
    existing(repository, ref);
    checkPush(call, repository, ref, undefined);
    push(call, repository, ref, undefined);
    return noContent();
  }),
];

function existing({ refs }: Repository, ref: string): string {
  const sha = refs.get(ref);
  if (sha === undefined) throw unprocessable("Reference does not exist");
  return sha;
}

function targetFor({ git }: Repository, ref: string, sha: string): string {
  const object = git.read(sha);
  if (!object) throw unprocessable("Object does not exist");
  if (ref.startsWith(BRANCHES) && object.type !== "commit") throw unprocessable("Object is not a commit");
  return object.sha;
}
