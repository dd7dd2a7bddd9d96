import type { Answer, Question } from "@hubward/mcp";

const FIELD = "allow_for_an_hour";

/** The box that a question offers, so that a run of small writes needs one dialog. `scope` is a tool in a repository. */
export function allowanceBox(scope: string | undefined): Question["ask"]["fields"] {
  const title = `Allow ${scope} for an hour without asking`;
  return scope === undefined ? {} : { [FIELD]: { type: "boolean", title, default: false } };
}

export function isAllowanceTicked({ content }: Answer): boolean {
  return content[FIELD] === true;
}
