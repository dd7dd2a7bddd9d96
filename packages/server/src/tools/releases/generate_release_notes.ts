import type { Handler } from "../../operation.ts";
import { generateNotes } from "./notes.ts";
import { locateTag } from "./publication.ts";

export const generateReleaseNotes: Handler<"generate_release_notes"> = async (input, context) =>
  generateNotes(context.github, { ...input, target: (await locateTag(input, context)).sha });
