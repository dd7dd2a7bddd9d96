import { Refusal, type Reviewer } from "@hubward/changes";
import type { Role } from "../records/index.ts";

export const ACTIONS = ["see", "deny", "approve", "undo", "clear"] as const;
export type Action = (typeof ACTIONS)[number];

export type ViewerRole = Exclude<Role, "caller">;

/** Someone who has proved a name. */
export interface Person {
  name: string;
  groups: string[];
  /** That of their key, if they have shown one. */
  role?: ViewerRole;
}

/** Whoever has made a request. */
export interface Viewer {
  name?: string;
  groups: string[];
  roles: ViewerRole[];
  may: Action[];
  /** Why they may do no more. */
  limit?: string;
}

/** What differs between the dashboard on loopback and the gateway's. */
export interface Door {
  /** What a person may do here, or a stranger. */
  admit(person: Person | undefined): Promise<Viewer>;
  cookie: { path: string; isSecure: boolean };
  hasOidc: boolean;
}

export interface Env {
  Variables: { viewer: Viewer; isSignedIn: boolean };
}

export function rolesOf(role: ViewerRole | undefined): ViewerRole[] {
  return role === "operator" ? ["reviewer", "operator"] : role ? [role] : [];
}

export function reviewerOf({ name, groups, roles, limit = "Sign in first." }: Viewer): Reviewer {
  if (name === undefined) throw new Refusal("unauthenticated", limit);
  return { name, groups, isOperator: roles.includes("operator") };
}
