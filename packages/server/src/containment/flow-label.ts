import { type FlowLabel, isObject, type JsonSchema, operationOf } from "@hubward/core/internal";
import type { Call } from "../call/call.ts";
import { homeOf, projectOf, repositoryIn } from "./marks.ts";
import type { Sources } from "./private-reads.ts";

/** The repositories that an answer is from, and whether a row of it is private even in a public one. */
export interface Origin {
  repositories: string[];
  hasPrivateRows: boolean;
  /** Such a row would do harm in public, as a draft of a public repository's release would not. */
  hasSecrets: boolean;
}

export function originOf(call: Call, answer: unknown, answerSchema: JsonSchema): Origin {
  const repositories = new Set([homeOf(call) ?? []].flat());
  let [hasPrivateRows, hasSecrets] = [false, false];

  function visit(value: unknown, schema: JsonSchema): void {
    if (Array.isArray(value)) for (const item of value) visit(item, schema.items ?? {});
    if (!isObject(value)) return;
    const repository = repositoryIn(value, schema);
    if (repository !== undefined) repositories.add(repository);
    const secretWhen = schema["x-private-when"];
    if (secretWhen && Object.entries(secretWhen).some(([name, values]) => values.includes(value[name]))) {
      hasPrivateRows = true;
      hasSecrets ||= !schema["x-harmless"];
    }
    for (const name in value) if (typeof value[name] === "object") visit(value[name], schema.properties?.[name] ?? {});
  }
  visit(answer, answerSchema);
  return { repositories: [...repositories], hasPrivateRows, hasSecrets };
}

/** What of an answer must not go to a public place unseen. */
export function sourcesOf(call: Call, { repositories, hasSecrets }: Origin): Sources {
  const { ifc, harmless } = operationOf(call.tool, call.args);
  const project = projectOf(call);
  const isSecret = hasSecrets || (ifc?.confidentiality === "private" && !harmless && project === undefined);
  const home = homeOf(call);
  return {
    places: [...repositories, ...(project ? [project] : [])],
    secret: isSecret ? `${call.tool.name}${home ? ` in ${home}` : ""}` : undefined,
  };
}

/**
 * Text is trusted when only a private repository's members can have written it, and is private when any of it is. A
 * repository whose visibility is unknown counts against both.
 */
export async function flowLabel(call: Call, origin: Origin): Promise<FlowLabel> {
  const fixed = operationOf(call.tool, call.args).ifc;
  const isPrivate = await Promise.all(origin.repositories.map(call.lookups.isPrivate));
  if (isPrivate.includes(undefined)) return { integrity: "untrusted", confidentiality: "private" };
  // An organization's own settings, such as its issue types, are in no repository and are not public.
  const hasSecrets = origin.hasPrivateRows || (fixed?.integrity === "trusted" && isPrivate.length === 0);
  return {
    integrity: fixed?.integrity ?? (isPrivate.length > 0 && isPrivate.every(Boolean) ? "trusted" : "untrusted"),
    confidentiality: hasSecrets
      ? "private"
      : (fixed?.confidentiality ?? (isPrivate.some(Boolean) ? "private" : "public")),
  };
}
