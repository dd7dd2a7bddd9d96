import { Failure, type Needs } from "@hubward/core/internal";
import type { Schemas } from "@hubward/github";
import { type Grant, SET_A_TOKEN } from "@hubward/github/internal";
import { accessOf, type Call } from "../call/call.ts";
import type { Plan } from "../operation.ts";
import { servesKind, suffice } from "../scopes.ts";
import { readLogin } from "../tools/shared/viewer.ts";

type Repository = Schemas["full-repository"];

/** Refuses a write that GitHub is sure to refuse, so that nobody is asked to confirm it. What is not known lets it by. */
export async function requireProspects(
  call: Call,
  plan: Partial<Plan<object>>,
  repository?: Repository,
): Promise<void> {
  const { tool, args, caller } = call;
  const needs = tool.methods?.[String(args.method)]?.needs ?? tool.needs ?? {};
  const grant = grantOf(call);
  // What this token may do says nothing of the one that will send a staged write.
  const isSender = !call.settings.staging;
  if (isSender) {
    if (!caller.token) throw new Failure("unauthenticated", "Writing needs a token.", { hint: SET_A_TOKEN });
    requireScopes(call);
    requireGranted(grant, needs, plan);
  }
  if (!repository) return;
  if (repository.archived && !needs.worksInArchive)
    throw forbidden(
      `${repository.full_name} is archived, so it is read-only.`,
      "An admin can unarchive it in its settings.",
    );
  requireFeature(repository, needs);
  // These are a user's roles. An installation is shown none, whatever it may do.
  if (isSender && grant.kind !== "installation" && repository.permissions?.pull)
    await requireRole(call, plan, repository, needs);
}

/** Any reply names a token's scopes, so planning has learnt them. Without them it may have failed for no clear reason. */
export function requireScopes(call: Call): void {
  const { tool } = call;
  const { kind, scopes } = grantOf(call);
  if (!servesKind(kind, tool))
    throw forbidden(
      `GitHub serves ${tool.name} only to a classic token.`,
      "Use a classic token with the scope notifications or repo.",
    );
  if (scopes && !suffice(scopes, tool))
    throw lacksScope(tool.name, tool.scopes.join(tool.needsAllScopes ? " and " : " or "), scopes);
}

function grantOf({ github, caller }: Call): Grant {
  return github.grants.of(caller.token ?? "");
}

function requireGranted(
  { kind, scopes, permissions }: Grant,
  needs: Needs,
  { needs: own }: Partial<Plan<object>>,
): void {
  if (own?.isClassicOnly && (kind === "fine-grained" || kind === "installation"))
    throw forbidden(`${own.why} takes a classic token.`, `Use a classic token with the scope ${own.scope}.`);
  if (scopes && own?.scope && !scopes.includes(own.scope)) throw lacksScope(own.why, own.scope, scopes);
  for (const names of [needs.permissions, own?.permission && [own.permission]]) {
    if (!permissions || !names || names.some((name) => (permissions[name] ?? "read") !== "read")) continue;
    throw forbidden(
      `This needs the permission ${names.map((name) => `${name}=write`).join(" or ")}, which the app lacks.`,
      "The app's owner can add it, and the installation's owner must then accept it.",
    );
  }
}

function requireFeature({ full_name, has_issues, has_pull_requests }: Repository, { feature }: Needs): void {
  if (feature === undefined || { issues: has_issues, pull_requests: has_pull_requests }[feature] !== false) return;
  throw forbidden(
    `${full_name} has ${feature.replace("_", " ")} switched off.`,
    "An admin can switch them on in its settings.",
  );
}

async function requireRole(
  call: Call,
  plan: Partial<Plan<object>>,
  repository: Repository,
  needs: Needs,
): Promise<void> {
  const { full_name, permissions, pull_request_creation_policy } = repository;
  const lacks = (role: Needs["role"]): boolean => role !== undefined && permissions?.[role] === false;
  const refuse = (what: string, role: Needs["role"]): Failure =>
    forbidden(
      `${what} needs ${role} access to ${full_name}, which this account lacks.`,
      `An admin of the repository can grant it.${needs.permissions?.[0] === "contents" && role === "push" ? " Without it, work in a fork and open a pull request." : ""}`,
    );
  if (plan.needs && lacks(plan.needs.role)) throw refuse(plan.needs.why, plan.needs.role);
  if (needs.feature === "pull_requests" && pull_request_creation_policy === "collaborators_only" && lacks("push"))
    throw refuse("Opening a pull request", "push");
  if (!lacks(needs.role)) return;
  const author = plan.target?.user;
  if (needs.orAuthor && (author === undefined || author === (await readLogin(call.github.reader(accessOf(call))))))
    return;
  throw refuse(needs.orAuthor ? "Changing what someone else wrote" : "This", needs.role);
}

function lacksScope(what: string, needed: string, held: string[]): Failure {
  return forbidden(
    `${what} needs the scope ${needed}; the token has ${held.join(", ") || "none"}.`,
    `Add the scope ${needed} in the token's settings on GitHub, or sign in again with it.`,
  );
}

function forbidden(message: string, hint: string): Failure {
  return new Failure("forbidden", message, { hint });
}
