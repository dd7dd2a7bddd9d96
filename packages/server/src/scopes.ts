import type { Tool } from "@hubward/core";

/** The scopes that each scope includes. */
const COVERS: Partial<Record<string, string[]>> = {
  repo: ["public_repo", "security_events"],
  "admin:org": ["write:org", "read:org"],
  "write:org": ["read:org"],
  project: ["read:project"],
  "write:packages": ["read:packages"],
  user: ["read:user", "user:email"],
};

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
  const wider = Object.keys(COVERS).filter((scope) => scopes.some((needed) => covers(scope, needed)));
  return [...new Set([...scopes, ...wider])].toSorted();
}

/** Whether a token with the scopes `held` can use `tool` at all. Public repositories are read with none. */
export function suffice(held: readonly string[], { scopes, needsAllScopes, effect }: Tool): boolean {
  const isHeld = (needed: string): boolean =>
    (effect === "read" && needed === "repo" && scopes.length === 1) || held.some((scope) => covers(scope, needed));
  return scopes.length === 0 || (needsAllScopes ? scopes.every(isHeld) : scopes.some(isHeld));
}

function covers(scope: string, needed: string): boolean {
  return scope === needed || (Object.hasOwn(COVERS, scope) && COVERS[scope]?.includes(needed) === true);
}
