import { type ChangeSet, isUnsettled, isWaiting } from "@hubward/changes";
import { hasEnded, identifiersIn, mainIdentifiers, type Report, tooLongToKeep } from "@hubward/changes/sets";
import { invalidArguments, type JsonObject, REDACTED, stringifyJson } from "@hubward/core/internal";
import type { Question } from "@hubward/mcp";
import { failureIn, jsonIn } from "@hubward/mcp/internal";
import type { Context } from "./context.ts";

/** A write that was called alone goes on as that same call. */
export async function goOnWithLone(
  { callAlone, keeper, request, confirm }: Context,
  set: ChangeSet,
): Promise<Report | Question> {
  const [{ tool, arguments: args }] = set.steps;
  if (!isWaiting(set) && !isUnsettled(set)) {
    if (!set.attempt?.outcome?.written) throw hasEnded(set);
    return toReport({ written: true, change_set: set.id, html_url: set.attempt.outcome.link });
  }
  if (Object.keys(args).length === 0 || stringifyJson(args).includes(REDACTED)) throw tooLongToKeep(tool);

  // The caller would be taken to have seen a preview for which this answer has no place.
  if (confirm === false)
    throw invalidArguments("This write was called alone", `To preview it again, call ${tool} with \`confirm: false\`.`);
  const name = (await keeper.servers?.nameOf(set, request)) ?? tool;
  const result = await callAlone({ ...request, name, arguments: { ...args, confirm } });
  if (!("content" in result)) return result;
  if (result.isError) throw failureIn(result);
  return toReport(jsonIn(result));
}

function toReport(result: JsonObject): Report {
  const { written, reason, change_set, failed, warnings, hint } = result;
  const status = failed ? "failed" : written ? "done" : reason === "unchanged" ? "unchanged" : "pending";
  const steps = [{ id: "1", status, ...mainIdentifiers(identifiersIn(result)) }];
  return { value: { written, reason, change_set, steps, failed, warnings, hint } };
}
