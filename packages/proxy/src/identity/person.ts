import { Refusal } from "@hubward/changes";
import { isObject } from "@hubward/core/internal";

/** Somebody who has signed in at the issuer. */
export interface Person {
  name: string;
  groups: string[];
}

/** Which of a token's claims say who it is for. */
export interface ClaimNames {
  /** `email` by default. */
  nameClaim?: string;
  /** `groups` by default. Dots lead into an object, as in `realm_access.roles`. */
  groupsClaim?: string;
}

type Claims = Readonly<Record<string, unknown>>;

/** No key's name has a colon, so no person can pass for a bot, nor a bot for a person. */
const PREFIX = "user:";
/** OpenID Connect Core 5.7: an issuer need not keep these unique, and people commonly choose them. */
const CHOSEN = ["preferred_username", "name", "nickname", "given_name", "middle_name", "family_name", "phone_number"];

export function isPerson(name: string): boolean {
  return name.startsWith(PREFIX);
}

/** A person's name as the issuer gives it. */
export function withoutPrefix(name: string): string {
  return isPerson(name) ? name.slice(PREFIX.length) : name;
}

export function requireUniqueClaim({ nameClaim = "email" }: ClaimNames): void {
  if (CHOSEN.includes(nameClaim))
    throw new Error(`People may choose their own ${nameClaim}, so it cannot name them. Use email, sub or oid.`);
}

/**
 * Whom verified claims are about. It throws a `Refusal` rather than fall back on another claim: with two names, a
 * person could approve their own calls.
 */
export function personFrom(claims: Claims, names: ClaimNames = {}): Person {
  requireUniqueClaim(names);
  return { name: PREFIX + nameIn(claims, names), groups: groupsIn(claims, names) };
}

function nameIn(claims: Claims, { nameClaim = "email" }: ClaimNames): string {
  const name = claimAt(claims, nameClaim);
  if (typeof name !== "string" || !/^[^\p{C}\s]{1,255}$/u.test(name))
    throw new Refusal("forbidden", `The token has no ${nameClaim} claim that could name you.`);
  if (nameClaim !== "email") return name;
  // Amazon Cognito writes it as a string.
  if (claims.email_verified !== true && claims.email_verified !== "true")
    throw new Refusal("forbidden", "The token does not say that your email address is verified.");
  // Beyond ASCII, two letters may share one lower case.
  return name.replaceAll(/[A-Z]/g, (letter) => letter.toLowerCase());
}

/** Groups that cannot be read are not taken for none, since a rule may hold a group back. */
function groupsIn(claims: Claims, { groupsClaim = "groups" }: ClaimNames): string[] {
  const claim = claimAt(claims, groupsClaim);
  if (claim === undefined && (claimAt(claims, `_claim_names.${groupsClaim}`) ?? claims.hasgroups))
    throw new Refusal("forbidden", "The issuer has left your groups out of the token, as it does when they are many.");
  const groups: unknown[] = [claim ?? []].flat();
  if (!groups.every((group) => typeof group === "string"))
    throw new Refusal("forbidden", `The token's ${groupsClaim} claim is not a list of names.`);
  return [...new Set(groups)].toSorted();
}

/** A claim that is named by a URL has dots of its own. */
function claimAt(claims: Claims, name: string): unknown {
  return (
    claims[name] ?? name.split(".").reduce<unknown>((outer, key) => (isObject(outer) ? outer[key] : undefined), claims)
  );
}
