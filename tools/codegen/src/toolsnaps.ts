import { catalogue, toWire } from "@hubward/core";
import type { Output } from "./output.ts";

/** Exactly what `tools/list` sends for each tool, so that a change to the surface shows in review. */
export function generateToolsnaps(): Output {
  return Object.fromEntries(
    [...catalogue.values()].map((tool) => [
      `packages/core/src/generated/toolsnaps/${tool.name}.json`,
      `${JSON.stringify(toWire(tool), null, 2)}\n`,
    ]),
  );
}
