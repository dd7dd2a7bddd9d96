import { executeSync, getOperationAST, OperationTypeNode } from "graphql";
import * as z from "zod";
import type { Endpoint } from "../http/endpoints.ts";
import type { Request } from "../http/exchange.ts";
import { bodyOf } from "../rest/input.ts";
import { ok, refused } from "../rest/reply.ts";
import { signedIn } from "../rest/targets.ts";
import type { Entity } from "../world/entity.ts";
import { Refusal } from "../world/refusal.ts";
import type { Topic } from "../world/topic.ts";
import { checkDocument, fieldsIn, schema, undefinedFields } from "./document.ts";
import { formatError } from "./errors.ts";
import { createFieldResolver } from "./fields.ts";

const Body = z.object({
  query: z.string(),
  variables: z.record(z.string(), z.unknown()).nullish(),
  operationName: z.string().nullish(),
});

const COMMON = {
  route: "/graphql",
  resource: "graphql",
  overLimit: ({ message }) => ok({ errors: [{ type: "RATE_LIMITED", message }] }),
} satisfies Partial<Endpoint>;

/** Runs requests through GitHub's published schema. This module is loaded at the first of them. */
export function graphqlEndpoints(topics: Topic[]): (request: Request) => Endpoint {
  const fieldResolver = createFieldResolver(topics.flatMap((topic) => topic.resolvers ?? []));

  return (request) => {
    const body = readBody(request);
    if (body instanceof Refusal) return { ...COMMON, mutation: false, handle: () => refused(body) };
    const { document, errors } = checkDocument(body.query);
    const operation = document && getOperationAST(document, body.operationName);
    return {
      ...COMMON,
      mutation: operation?.operation === OperationTypeNode.MUTATION,
      graphql: {
        operation: operation?.name?.value,
        fields: operation ? fieldsIn(operation.selectionSet, document) : [],
      },
      handle(context) {
        const session = signedIn(context);
        if (!document || errors.length > 0) return ok({ errors: errors.map(formatError) });
        const lacking = undefinedFields(document, session.world);
        if (lacking.length > 0) return ok({ errors: lacking });
        const result = executeSync({
          schema,
          document,
          operationName: body.operationName,
          variableValues: body.variables,
          contextValue: session,
          fieldResolver,
          typeResolver: (entity: Entity) => entity.type,
        });
        return ok({ data: result.data, errors: result.errors?.map(formatError) });
      },
    };
  };
}

function readBody(request: Request): z.infer<typeof Body> | Refusal {
  try {
    return bodyOf(request, Body);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
