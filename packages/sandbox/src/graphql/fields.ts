import { isObject, type JsonObject } from "@hubward/core/internal";
import { getNamedType, type GraphQLFieldResolver, type GraphQLResolveInfo } from "graphql";
import { permissionsForMutation } from "../http/route-needs.ts";
import { timestamp } from "../world/clock.ts";
import { notAccessible, passesPermissions } from "../world/tokens.ts";
import type { Session } from "../world/world.ts";
import { connection } from "./connection.ts";
import type { Resolvers } from "./resolvers.ts";

type Resolve = (source: unknown, args: JsonObject, session: Session) => unknown;

/** Resolves any field of the schema, by the rules that `resolvers` describes. */
export function createFieldResolver(all: Resolvers[]): GraphQLFieldResolver<unknown, Session, JsonObject> {
  const table = new Map<string, Resolve>();
  for (const { types, fields } of all) {
    for (const [name, resolve] of Object.entries(fields)) {
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- GraphQL has checked the type and the arguments
      for (const type of types) table.set(`${type}.${name}`, resolve as Resolve);
    }
  }

  return (source, args, session, info) => {
    const { token } = session.viewer;
    if (
      info.parentType.name === "Mutation" &&
      !passesPermissions(token, "write", ...permissionsForMutation(info.fieldName))
    )
      throw notAccessible(token);
    const resolve = table.get(`${info.parentType.name}.${info.fieldName}`);
    const value = resolve ? resolve(source, args, session) : memberOf(source, info);
    if (value instanceof Date) return timestamp(value);
    if (Array.isArray(value) && getNamedType(info.returnType).name.endsWith("Connection")) {
      return connection(info.fieldName, value, args);
    }
    if (info.parentType.name === "Mutation" && isObject(value) && isObject(args.input)) {
      return { ...value, clientMutationId: args.input.clientMutationId };
    }
    return value;
  };
}

function memberOf(source: unknown, { parentType, fieldName }: GraphQLResolveInfo): unknown {
  if (isObject(source)) {
    if (fieldName === "id" && "nodeId" in source) return source.nodeId;
    if (fieldName === "databaseId") return source.id;
    if (fieldName === "fullDatabaseId") return String(source.id);
    if (fieldName in source) return source[fieldName];
  }
  // A silent null would let a client pass its tests on data that was never there.
  throw new Error(`The sandbox does not implement ${parentType.name}.${fieldName}.`);
}
