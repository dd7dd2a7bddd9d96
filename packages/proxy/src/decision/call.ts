import { catalogue, effectOf, normalise } from "@hubward/core";
import {
  callDigest,
  digest,
  Failure,
  isIgnorable,
  type JsonObject,
  type NamedCall,
  unwrapCall,
} from "@hubward/core/internal";
import { describeFault } from "@hubward/core/formats";
import type { Requester, Selection } from "../policy/policy.ts";
import { cleanForm, findEmbeddedSpellings, findUnplainRepository } from "./as-given.ts";
import { linkFacts } from "./links.ts";
import { findUnknownArguments } from "./unknown-arguments.ts";
import { hintedEffect, isWrapper, type Offered, type Surface } from "./surface.ts";

/** A request, read in the one way in which the server will read it. */
export interface Call extends Selection, Offered {
  /** What the policy checks is what the server is sent. */
  args: JsonObject;
  /** What `args` may also be taken for, where they are sent as they were typed. Argument rules hold for both. */
  meant?: JsonObject;
  /** For a GitHub tool, `args` under the catalogue's names and types, with what a link in them names. */
  facts: JsonObject;
  /** Why the arguments might mean something else to the server than to the policy. */
  faults: string[];
  isHubward: boolean;
  isHeld: boolean;
  /** False for reads, and for a Hubward server's dry runs. */
  writes: boolean;
}

/** Throws a `Failure` if the request names nothing that the server has. */
export function interpret(surface: Surface, { caller, groups }: Requester, request: NamedCall): Call {
  const known = { get: (name: string) => catalogue.get(name) ?? surface.tools.get(name)?.github };
  const unwrapped = surface.isHubward && isWrapper(request.name) ? unwrapCall(request, known) : undefined;
  const { name, arguments: given } = unwrapped ?? request;
  const tool = surface.tools.get(name);
  if (!tool) throw toolHidden(name);

  const { github, definition, wrapper } = tool;
  const normalised = github && normalise(github, given, surface.host);
  // Only a Hubward server is known to accept other spellings, so only for one are they replaced.
  const own = surface.isHubward ? normalised : undefined;
  const args = own?.args ?? given;
  const facts = normalised ? { ...normalised.args, ...linkFacts(github, normalised.args) } : given;
  const faults =
    github && own
      ? [...own.unknown.filter((argument) => !isIgnorable(github, argument)), ...own.clashes]
      : [
          ...findUnknownArguments(definition.inputSchema, given, {
            isStrict: github !== undefined || surface.isHubward,
          }),
          ...(normalised ? [...normalised.clashes, ...findUnplainRepository(given, normalised.args)] : []),
          ...(surface.isHubward ? findEmbeddedSpellings(tool, given) : []),
        ];
  const effect = github ? effectOf(github, facts) : hintedEffect(definition);
  return {
    ...tool,
    caller,
    groups,
    name,
    method: typeof args.method === "string" ? args.method : undefined,
    effect,
    toolsets: github?.toolsets ?? [],
    args,
    meant: normalised && !own ? cleanForm(given, normalised.args) : undefined,
    facts,
    faults: faults.map(describeFault),
    isHubward: own !== undefined,
    isHeld: [wrapper ?? name, tool.declaredBy].some((listed) => listed !== undefined && surface.held.has(listed)),
    writes: effect !== "read" && own?.args.confirm !== false,
  };
}

/** Equal for two calls that ask for the same thing, whether or not they claim the user's consent. */
export function digestOf({ name, args, github }: Call): string {
  return github ? callDigest(github, args) : digest([name, args]);
}

/** The same for a tool that is hidden and for one that does not exist, so that it gives nothing away. */
export function toolHidden(name: string, method?: string): Failure {
  const what = method === undefined ? name : `${name} with method ${method}`;
  return new Failure("tool_hidden", `${what.slice(0, 200)} is not on offer.`, {
    hint: "Use only the listed tools. If none will do, tell the user; do not look for another way.",
  });
}

export function argumentRejected(
  problems: string[],
  hint = "Call again within these limits, or tell the user that the policy forbids it.",
): Failure {
  return new Failure("argument_rejected", `${problems.slice(0, 20).join("; ").slice(0, 4000)}.`, { hint });
}
