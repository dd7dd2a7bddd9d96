import { isObject, type JsonObject } from "@hubward/core/internal";
import { reachOf } from "../policy/fields.ts";
import type { Policy, Rule, Selection } from "../policy/policy.ts";
import { namesTool } from "../policy/strictness.ts";
import { argumentRejected, type Call } from "./call.ts";
import { selectionOf } from "./links.ts";

const FILE_READ = "get_file_contents";
/** Whatever a path that matches this may be taken for, it is in that folder. */
const WHOLE_FOLDER = /^[\w. /@-]+\/\*\*$/;

/** A read of several files, as the reads of one that it amounts to. Any other call is itself. */
export function eachFileOf(call: Call): Call[] {
  const { files } = call.args;
  if (!call.isHubward || call.name !== FILE_READ || !Array.isArray(files) || files.length === 0) return [call];
  return files.map((file: unknown) => {
    const own: JsonObject = isObject(file) ? file : {};
    return { ...call, args: { ...call.args, ...own } };
  });
}

/** The call tells of files that its arguments do not name: all below a path, or all that a glob matches. */
export function sweeps({ github, name, facts }: Call): boolean {
  if (!github) return false;
  if (name === FILE_READ) return facts.recursive === true;
  return name === "grep_code" || (name === "list_commits" && facts.changed_text !== undefined);
}

/** A search shows what is in files, unless the policy has thought of it and given it a rule apart. */
export function readsSweptBy(policy: Policy, own: Rule, call: Call): Selection[] {
  if (!sweeps(call) || call.name === FILE_READ) return [];
  const read = selectionOf(FILE_READ, call);
  const isApart = call.name === "grep_code" && namesTool(own, call.name) && policy.ruleFor(read) !== own;
  return isApart ? [] : [read];
}

/** A rule sees only the text of a path, so it cannot keep a sweep away from what it forbids below that path. */
export function requireNoSweep({ argument_rules: limits = [] }: Rule, call: Call): void {
  if (!sweeps(call)) return;
  const isDodged = limits.some(({ field, allowed_globs, allowed_values, ...others }) => {
    if (!reachOf(field, limits, call).own.some((name) => /^paths?$/.test(name))) return false;
    if (others.forbidden_globs ?? others.forbidden_values ?? others.forbidden_pattern ?? others.pattern) return true;
    if (allowed_values) return true;
    if (allowed_globs === undefined) return false;
    const isLeftOut = [call.args.path ?? call.args.paths ?? []].flat().length === 0;
    return isLeftOut || ![allowed_globs].flat().every((glob) => WHOLE_FOLDER.test(glob));
  });
  if (isDodged) {
    throw argumentRejected(
      [`The policy limits paths, and this call of ${call.name} could reach past them`],
      `Name each file that you need, or tell the user.`,
    );
  }
}
