import { Failure, isIdentifier, isObject, type JsonObject, mapValues } from "@hubward/core/internal";
import type { Progress } from "../progress.ts";
import { locate, possibleIdentifiers } from "./identifiers.ts";
import type { SetStep } from "./job.ts";

/** The steps that Hubward names itself may have numbers after dots. */
const REFERENCE = /\{\{ *hubward: *([\w-]{1,40}(?:\.\d+)*)(?:\.([\w.]{1,80}))? *\}\}/g;
/** A file may well describe references, and must be written as it is. */
const VERBATIM = ["content", "edits", "patch"];
const PROSE = /(?:^|_)(?:title|body|message|description)$/;
/** Containment and policies go by these, so they are known before anything is sent. */
const FIXED = ["owner", "repo", "method"];
/** Above any number that GitHub has given to an issue, and still a 32-bit integer. */
const FIRST_STAND_IN = 2_147_000_000;

export interface Reference {
  text: string;
  step: string;
  member: string;
  /** The argument that holds it. */
  argument: string;
  /** It is all of that argument, and names a thing. */
  isTarget: boolean;
}

export function referencesIn(step: SetStep): Reference[] {
  const found: Reference[] = [];
  replaceReferences(step, (reference) => String(found.push(reference)));
  return found;
}

export function findReferenceFaults(step: SetStep, earlier: ReadonlyMap<string, SetStep>): string[] {
  return referencesIn(step).flatMap(({ text, step: id, member, argument }) => {
    const source = earlier.get(id);
    if (!source) return `${text} names no earlier step`;
    if (FIXED.includes(argument)) return `\`${argument}\` cannot be a reference`;
    const possible = possibleIdentifiers(source);
    if (possible ? locate(member, possible) : isIdentifier(member)) return [];
    const known = possible ? Object.keys(possible).join(", ") || "none" : "a number, id, sha, ref or url";
    return `${text} is no identifier in the result of ${source.tool} (it has: ${known})`;
  });
}

/** `step` with what the earlier steps have given. */
export function resolve(step: SetStep, progress: Progress): SetStep {
  const args = replaceReferences(step, (reference) => {
    const value = valueOf(reference, progress);
    if (value !== undefined) return value;
    throw new Failure("invalid_arguments", `Step ${reference.step} has given nothing for ${reference.text}.`, {
      hint: "Make the steps that are left as a new set, with the value in place of the reference.",
    });
  });
  const { remade, expects = {} } = step.undoes ?? {};
  if (!step.undoes || !remade) return { ...step, arguments: args };
  const rename = (name: string): string =>
    name.endsWith(remade.id) && /\W$/.test(name.slice(0, -remade.id.length))
      ? name.slice(0, -remade.id.length) + String(args[remade.argument])
      : name;
  const renamed = Object.fromEntries(Object.entries(expects).map(([name, pins]) => [rename(name), pins]));
  return { ...step, arguments: args, undoes: { ...step.undoes, expects: renamed } };
}

/** `step` with its references to the steps in `names` under their new ids. */
export function renameSources(step: SetStep, names: ReadonlyMap<string, string>): SetStep {
  const rename = ({ step: id, member }: Reference): string =>
    `{{hubward:${names.get(id) ?? id}${member && "."}${member}}}`;
  return { ...step, arguments: replaceReferences(step, rename) };
}

/** Values of the right form for references that cannot be resolved yet, so that a step can be judged. */
export class StandIns {
  readonly #steps: ReadonlyMap<string, SetStep>;
  readonly #progress: Progress;
  readonly #values = new Map<string, string | number>();
  readonly #texts = new Map<string, string>();

  constructor(steps: SetStep[], progress: Progress) {
    this.#steps = new Map(steps.map((step) => [step.id, step]));
    this.#progress = progress;
  }

  /** The references of `step` that wait for an earlier step. */
  openIn(step: SetStep): Reference[] {
    return referencesIn(step).filter((reference) => valueOf(reference, this.#progress) === undefined);
  }

  fill(step: SetStep): SetStep {
    const valueFor = (reference: Reference): string | number =>
      valueOf(reference, this.#progress) ?? this.#standIn(reference);
    return { ...step, arguments: replaceReferences(step, valueFor) };
  }

  areIn(text: string): boolean {
    return this.restore(text) !== text;
  }

  /** `text` with the references back in place of their stand-ins. */
  restore(text: string): string {
    return text.replaceAll(/(?:https:\/\/x\.invalid\/|0{30})?2147\d{6}/g, (value) => this.#texts.get(value) ?? value);
  }

  #standIn({ step, member }: Reference): string | number {
    const text = `{{hubward:${step}.${member}}}`;
    const source = this.#steps.get(step);
    const possible = (source && possibleIdentifiers(source)) ?? {};
    const type = possible[locate(member, possible) ?? ""]?.type;
    const number = FIRST_STAND_IN + this.#values.size;
    const prefix = member.endsWith("url") ? "https://x.invalid/" : member.endsWith("sha") ? "0".repeat(30) : "";
    const value = this.#values.get(text) ?? (type === "integer" ? number : prefix + number);
    this.#values.set(text, value);
    this.#texts.set(String(value), text);
    return value;
  }
}

function valueOf({ step, member }: Reference, progress: Progress): string | number | undefined {
  const { identifiers = {} } = progress.get(step) ?? {};
  return identifiers[locate(member, identifiers) ?? ""];
}

function replaceReferences(
  { arguments: args, undoes }: SetStep,
  valueFor: (reference: Reference) => string | number,
): JsonObject {
  function replace(value: unknown, argument: string): unknown {
    // An inverse puts back text as it was.
    if (undoes ? argument !== undoes.remade?.argument : VERBATIM.includes(argument)) return value;
    if (Array.isArray(value)) return value.map((item) => replace(item, argument));
    if (isObject(value)) return mapValues(value, replace);
    if (typeof value !== "string") return value;
    const isWhole = value.replace(REFERENCE, "\0") === "\0" && !PROSE.test(argument);
    let whole: string | number | undefined;
    const replaced = value.replaceAll(REFERENCE, (text, step: string, member = "") => {
      whole = valueFor({ text, step, member: String(member), argument, isTarget: isWhole });
      return String(whole);
    });
    return isWhole ? whole : replaced;
  }
  return mapValues(args, replace);
}
