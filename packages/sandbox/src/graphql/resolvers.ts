import { mapValues } from "@hubward/core/internal";
import { type Entity, findNode, hasType } from "../world/entity.ts";
import { found } from "../world/refusal.ts";
import type { Session } from "../world/world.ts";

/** A connection's resolver returns the whole list, and a time may be a `Date`. */
export type Resolver<Source> = (source: Source, args: never, session: Session) => unknown;

export interface Resolvers {
  types: string[];
  fields: Record<string, Resolver<never>>;
}

/**
 * Fields of one or more of the schema's types. Any topic can add fields to any type. A field needs no resolver where
 * the entity has a member of the same name and form, nor do `id`, `databaseId` and `fullDatabaseId`.
 */
export function resolvers<Source = undefined>(
  types: string | string[],
  fields: Record<string, Resolver<Source>>,
): Resolvers {
  return { types: [types].flat(), fields };
}

export function unresolved(nodeId: string): string {
  return `Could not resolve to a node with the global id of '${nodeId}'.`;
}

/** The node that an argument names, which must be of one of `types`. */
export function nodeOf<Found extends Entity>(session: Session, nodeId: string, ...types: Found["type"][]): Found {
  const node = findNode(session, nodeId);
  return found(node && hasType<Found>(node, types) ? node : undefined, unresolved(nodeId));
}

/** The same fields for a source that holds the one they are written for. */
export function through<Outer, Inner>(
  inner: (outer: Outer) => Inner,
  fields: Record<string, Resolver<Inner>>,
): Record<string, Resolver<Outer>> {
  return mapValues(
    fields,
    (resolve): Resolver<Outer> =>
      (outer, args, session) =>
        resolve(inner(outer), args, session),
  );
}
