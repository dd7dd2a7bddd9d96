import { createHash } from "node:crypto";
import type { TokenSeed, UserSeed } from "@hubward/core/formats";
import { sameName } from "./lists.ts";
import { forbidden, type Refusal } from "./refusal.ts";

/** What a user's token is and may do. The user's own roles limit it further. */
export type Token = { type: "classic"; scopes: string[] } | TokenSeed;
export type Grant = Pick<UserSeed, "scopes" | "token">;
export type Level = "read" | "write";

// prettier-ignore
const EVERY_SCOPE = [
  "admin:org", "delete_repo", "gist", "notifications", "project", "repo", "user", "workflow", "write:packages",
];

const PREFIXES = { classic: "ghp_", "fine-grained": "github_pat_", installation: "ghs_" };

export function toToken(login: string, { scopes, token }: Grant): Token {
  if (token) return token;
  return !scopes && login.endsWith("[bot]")
    ? { type: "installation" }
    : { type: "classic", scopes: scopes ?? EVERY_SCOPE };
}

/** The same in every run, so that a configuration written for one sandbox keeps working. It is no secret. */
export function secretFor(name: string, type: Token["type"]): string {
  return PREFIXES[type] + createHash("sha256").update(`sandbox:${name}`).digest("hex").slice(0, 36);
}

/** Whether a classic token has one of `scopes`. Other tokens are held to their permissions instead, route by route. */
export function passesScopes(token: Token, ...scopes: string[]): boolean {
  return token.type !== "classic" || scopes.some((scope) => token.scopes.includes(scope));
}

/** Whether a token with permissions has one of `names`. A classic one is held to its scopes instead. */
export function passesPermissions(token: Token, level: Level, ...names: string[]): boolean {
  if (token.type === "classic") return true;
  return names.some((name) => {
    // GitHub offers apps this permission, and people none like it.
    if (name === "checks" && token.type === "fine-grained") return false;
    const held = token.permissions ? token.permissions[name] : "write";
    return name === "metadata" || held === "write" || held === level;
  });
}

export function isSelected(token: Token, repository: string): boolean {
  return token.type === "classic" || (token.repositories?.some((name) => sameName(name, repository)) ?? true);
}

export function notAccessible({ type }: Token): Refusal {
  return forbidden(`Resource not accessible by ${type === "installation" ? "integration" : "personal access token"}`);
}
