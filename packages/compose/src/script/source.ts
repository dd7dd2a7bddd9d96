import { transform } from "sucrase";

export class Malformed extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

const COMPARISON = /\b(state|status|conclusion|user|author)\s*[!=]==?\s*["'`]([\w[\]-]+)["'`]/g;

/** Where a script compares a member whose form is easily mistaken with a fixed word: the member, and the word. */
export function comparisonsIn(script: string): [string, string][] {
  return [...script.matchAll(COMPARISON)].map(([, member = "", word = ""]) => [member, word]);
}

/** A script as an expression for an async function, without its types, and with every line where it was. */
export function toFunction(script: string): string {
  const body = script
    .replace(/^\uFEFF?#!.*/, "")
    .replace(/^(\s*)```\w*[ \t]*(\r?\n[^]*)```\s*$/, "$1$2")
    // An editor wants this before it allows `await` outside a function.
    .replace(/^export \{\};?/m, "");
  try {
    return transform(`(async function () {${body}\n})`, { transforms: ["typescript"], disableESTransforms: true }).code;
  } catch (error) {
    const [, problem, line] = (error instanceof SyntaxError && /^(.*) \((\d+):\d+\)$/s.exec(error.message)) || [];
    // What is left open shows only at the line that closes the function.
    const last = body.trimEnd().split("\n").length;
    throw line ? new Malformed(`SyntaxError: ${problem}`, Math.min(Number(line), last)) : error;
  }
}
