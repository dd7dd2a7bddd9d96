import type { Handler } from "../../operation.ts";
import { commitAt } from "../commits/refs.ts";
import { generateNotes } from "./notes.ts";
import { locateTag } from "./publication.ts";

export const generateReleaseNotes: Handler<"generate_release_notes"> = async (input, context) => {
  const { owner, repo } = input;
  const { github } = context;
  // GitHub ignores the target of a tag that exists, which matters only when the caller chose one.
  const target = input.target ? (await locateTag(input, context)).sha : await commitAt(github, { owner, repo }, "HEAD");
  return generateNotes(github, { ...input, target });
};
