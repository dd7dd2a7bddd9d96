import { catalogue, type Tool } from "@hubward/core";
import { features } from "@hubward/core/internal";
import { code, page, table } from "./markdown.ts";

export function featuresPage(): string {
  const linksTo = (isMeant: (tool: Tool) => boolean): string =>
    [...catalogue.values()]
      .filter(isMeant)
      .map(({ name, toolsets }) => `[${code(name)}](${toolsets[0]}.md#${name})`)
      .join(", ");
  return page(
    "# Features",
    "Switch these on with `--features`, or those for insiders with `--insiders`. A tool that a feature adds is offered only with its toolset.",
    table(
      ["Feature", "Effect", "Insiders", "Adds", "Replaces"],
      Object.entries(features).map(([name, feature]) => [
        code(name),
        feature.description,
        feature.insiders ? "yes" : "",
        linksTo(({ enabledBy }) => enabledBy === name),
        linksTo(({ disabledBy }) => disabledBy === name),
      ]),
    ),
  );
}
