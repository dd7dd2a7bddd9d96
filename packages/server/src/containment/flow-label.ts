import { type FlowLabel, isObject, type JsonSchema, operationOf } from "@hubward/core/internal";
import type { Call } from "../call/call.ts";
import { homeOf, repositoryIn } from "./marks.ts";

/**
 * Text is trusted when only a private repository's members can have written it, and is private when any of it is. A
 * repository whose visibility is unknown counts against both.
 */
export async function flowLabel(call: Call, answer: unknown, answerSchema: JsonSchema): Promise<FlowLabel> {
  const fixed = operationOf(call.tool, call.args).ifc;
  const repositories = new Set([homeOf(call) ?? []].flat());
  let hasSecrets = false;

  function visit(value: unknown, schema: JsonSchema): void {
    if (Array.isArray(value)) for (const item of value) visit(item, schema.items ?? {});
    if (!isObject(value)) return;
    const repository = repositoryIn(value, schema);
    if (repository !== undefined) repositories.add(repository);
    hasSecrets ||= Object.entries(schema["x-private-when"] ?? {}).some(([name, values]) =>
      values.includes(value[name]),
    );
    for (const [name, member] of Object.entries(schema.properties ?? {})) visit(value[name], member);
  }
  visit(answer, answerSchema);

  const isPrivate = await Promise.all([...repositories].map(call.lookups.isPrivate));
  if (isPrivate.includes(undefined)) return { integrity: "untrusted", confidentiality: "private" };
  // An organization's own settings, such as its issue types, are in no repository and are not public.
  hasSecrets ||= fixed?.integrity === "trusted" && isPrivate.length === 0;
  return {
    integrity: fixed?.integrity ?? (isPrivate.length > 0 && isPrivate.every(Boolean) ? "trusted" : "untrusted"),
    confidentiality: hasSecrets
      ? "private"
      : (fixed?.confidentiality ?? (isPrivate.some(Boolean) ? "private" : "public")),
  };
}
