import type { ArgumentRule, PolicyScalar } from "@hubward/core/formats";
import { Failure } from "@hubward/core/internal";
import type { Call } from "../decision/call.ts";
import { speltOut } from "../decision/commits.ts";
import { compileArgumentRules, valuesIn } from "../policy/argument-rule.ts";
import { hasField, reachOf } from "../policy/fields.ts";

const MAX_VALUES = 50;
const MAX_CALLS = 1000;
/** How a broken argument rule is reported. */
const BROKEN_FIELD = /`([\w-]+(?:\[\])?(?:\.[\w-]+(?:\[\])?)*)` (?:must|is required|holds text|is not in the list)/g;
/** Up to three words, as in a label. More is prose, which no later call would repeat. */
const NAME = /^(?=.{0,200}$)\S*(?: \S+){0,2}$/;

/** What the calls that ran had at one field. */
interface Seen {
  isEverAbsent: boolean;
  /** Nothing once they are too many to list, or prose. */
  values: Set<PolicyScalar> | undefined;
}

/** The calls of one kind that were refused for their arguments, and what sets them apart from those that ran. */
export class Refusals {
  readonly #calls: Call[] = [];
  readonly #fields = new Map<string, Seen>();
  #count = 0;

  add(call: Call, reason: string): void {
    const fields = [...reason.matchAll(BROKEN_FIELD)]
      .map(([, field = ""]) => field)
      .filter((field) => !call.github || hasField(call.definition.inputSchema, field));
    for (const field of fields) this.#fields.set(field, { isEverAbsent: false, values: new Set() });
    if (fields.length > 0 && ++this.#count <= MAX_CALLS) this.#calls.push(asJudged(call));
  }

  /** Takes a call that ran. Every refusal must have been added by then. */
  compare(call: Call): void {
    if (this.#count === 0) return;
    const { args } = asJudged(call);
    const valuesAt = (paths: string[]): unknown[] => paths.flatMap((path) => valuesIn(args, path));
    for (const [field, seen] of this.#fields) {
      const { own, related } = reachOf(field, [], call);
      const given = valuesAt(own.length > 0 ? own : [field]);
      seen.isEverAbsent ||= given.some((value) => value == null || value === "");
      for (const value of [...given, ...valuesAt(related)].flat()) {
        if (value == null) continue;
        if (isListable(value) && seen.values && seen.values.size < MAX_VALUES) seen.values.add(value);
        else seen.values = undefined;
      }
    }
  }

  /** Rules that every call that ran meets, and every refused one breaks. Nothing if they cannot be told apart. */
  toRules(): ArgumentRule[] | undefined {
    const rules = [...this.#fields].flatMap(([field, { isEverAbsent, values }]): ArgumentRule[] => {
      if (values?.size === 0 && isEverAbsent) return [{ field, forbidden: true }];
      const allowed_values = values?.size
        ? [...values].toSorted((a, b) => String(a).localeCompare(String(b)))
        : undefined;
      return allowed_values || !isEverAbsent ? [{ field, required: !isEverAbsent || undefined, allowed_values }] : [];
    });
    const check = compileArgumentRules(rules);
    return this.#count <= MAX_CALLS && this.#calls.every((call) => check(call).length > 0) ? rules : undefined;
  }
}

/** A patch that cannot be read names no files. */
function asJudged(call: Call): Call {
  try {
    return { ...call, args: speltOut(call, call.args) };
  } catch (error) {
    if (error instanceof Failure) return call;
    throw error;
  }
}

function isListable(value: unknown): value is PolicyScalar {
  return typeof value === "string" ? NAME.test(value) : typeof value === "number" || typeof value === "boolean";
}
