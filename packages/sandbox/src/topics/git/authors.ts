import * as z from "zod";
import type { Signature } from "../../git/objects.ts";
import { timeOf } from "../../rest/input.ts";
import { type User, usersOf } from "../../world/accounts.ts";
import { sameName } from "../../world/lists.ts";
import type { Session, World } from "../../world/world.ts";

/** An author, committer or tagger that a request names. */
export const Person = z.object({ name: z.string(), email: z.string(), date: z.string() }).partial();

/** The viewer's signature now, but for what `given` says. */
export function signature({ world, viewer }: Session, given: z.infer<typeof Person> = {}): Signature {
  return {
    name: given.name ?? viewer.name ?? viewer.login,
    email: given.email ?? emailOf(viewer),
    date: timeOf(given.date, "Commit", "date") ?? world.clock.now(),
  };
}

/** GitHub itself commits the merges that it makes. */
export function webFlow(date: Date): Signature {
  return { name: "GitHub", email: "noreply@github.com", date };
}

/** A commit belongs to the account that has its address. */
export function userOf(world: World, { email }: Signature): User | undefined {
  return usersOf(world).find((user) => sameName(emailOf(user), email));
}

function emailOf({ email, login }: User): string {
  return email ?? `${login}@users.noreply.example.com`;
}
