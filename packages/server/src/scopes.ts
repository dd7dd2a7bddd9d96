import type { Tool } from "@hubward/core";
import type { Grant } from "@hubward/github/internal";

/** The scopes that each scope includes. */
const COVERS: Partial<Record<string, string[]>> = {
  repo: ["public_repo", "security_events", "notifications"],
  "admin:org": ["write:org", "read:org"],
  "write:org": ["read:org"],
  project: ["read:project"],
  "write:packages": ["read:packages"],
  user: ["read:user", "user:email"],
};

/** Scopes whose tools also work with `public_repo`, in public repositories. */
const IN_PUBLIC = new Set(["repo", "security_events"]);

/** What a login asks for unless it is told otherwise. */
// prettier-ignore
export const LOGIN_SCOPES: readonly string[] = [
  "repo", "read:org", "read:user", "user:email", "read:packages", "write:packages", "read:project", "project", "gist",
  "notifications",
];
export const SUPPORTED_SCOPES: readonly string[] = [...LOGIN_SCOPES, "delete_repo", "workflow", "codespace"];

export const CLASSIC_TOKEN: RegExp = /^(?:ghp_|[\da-f]{40}$)/;

/** The tool's scopes, and those that include one of them. */
export function acceptedScopes({ scopes }: Tool): string[] {
  const wider = [...Object.keys(COVERS), "public_repo"].filter((scope) =>
    scopes.some((needed) => covers(scope, needed)),
  );
  return [...new Set([...scopes, ...wider])].toSorted();
}

/** Whether a token with the scopes `held` can use `tool` at all. Public repositories are read with none. */
export function suffice(held: readonly string[], { scopes, needsAllScopes, effect }: Tool): boolean {
  const isHeld = (needed: string): boolean =>
    (effect === "read" && needed === "repo" && scopes.length === 1) || held.some((scope) => covers(scope, needed));
  return scopes.length === 0 || (needsAllScopes ? scopes.every(isHeld) : scopes.some(isHeld));
}

/** Whether GitHub serves `tool` to a token of this kind at all, whatever its permissions. */
export function servesKind(kind: Grant["kind"], { scopes }: Tool): boolean {
  return (kind ?? "scoped") === "scoped" || !scopes.includes("notifications");
}

function covers(scope: string, needed: string): boolean {
  if (scope === "public_repo" && IN_PUBLIC.has(needed)) return true;
  return scope === needed || (Object.hasOwn(COVERS, scope) && COVERS[scope]?.includes(needed) === true);
}
