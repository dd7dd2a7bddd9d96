import type { JsonObject } from "@hubward/core/internal";
import type { Example, Move } from "./examples.ts";
import { pushTo } from "./pulls.ts";

/** Why a write has nothing to move. */
export const ONLY_ADDS = "It adds something, and overwrites nothing.";
export const TWO_STATES = "Its target has two states, and in the other one nothing is left to write.";
export const NAMED_BY_ID = "It rests only on which thing an id or a number names, and that cannot change.";

/** `{name}` stands for that argument of the call. */
function fill(text: string, args: JsonObject): string {
  return text.replaceAll(/\{(\w+)\}/g, (_, name: string) => String(args[name]));
}

export function byRequest(route: string, body?: JsonObject, login?: string): Move {
  return (hub, args) => hub.github(fill(route, args), body, login);
}

/** A request as an example's `given`. */
export function afterRequest(route: string, body: JsonObject): Example["given"] {
  return async (hub) => {
    await hub.github(route, body);
  };
}

export function byMutation(name: string, input: string): Move {
  return (hub, args) =>
    hub.github("POST /graphql", {
      query: `mutation { ${name}(input: { ${fill(input, args)} }) { clientMutationId } }`,
    });
}

export function byPush(branch: string): Move {
  return (hub) => pushTo(hub, branch, "LATE.md");
}

export function byEditingIssue(fields: JsonObject): Move {
  return byRequest("PATCH /repos/acme/app/issues/{issue_number}", fields);
}

export function byEditingPull(fields: JsonObject): Move {
  return byRequest("PATCH /repos/acme/app/pulls/{pullNumber}", fields);
}
