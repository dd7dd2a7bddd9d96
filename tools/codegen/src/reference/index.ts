import type { Output } from "../output.ts";
import { featuresPage } from "./features.ts";
import { formatPages, formatsTable } from "./formats.ts";
import { page } from "./markdown.ts";
import { optionsPage } from "./options.ts";
import { toolsetPages, toolsetsTable } from "./tools.ts";

export function generateReference(): Output {
  const index = page(
    "# Reference",
    "[Options](options.md) has every command, flag and variable, and [Features](features.md) what `--features` switches on.",
    "## Tools",
    "Choose toolsets with `--toolsets`. Every read also takes `cursor` ([results](../results.md)), and every write `confirm` ([the write gate](../../concepts/consent.md)).",
    toolsetsTable(),
    "## File formats",
    formatsTable(),
  );
  const pages = {
    "README.md": index,
    "options.md": optionsPage(),
    "features.md": featuresPage(),
    ...toolsetPages(),
    ...formatPages(),
  };
  return Object.fromEntries(Object.entries(pages).map(([path, text]) => [`docs/reference/generated/${path}`, text]));
}
