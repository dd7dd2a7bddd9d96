import type { Library } from "@hubward/mcp";
import type { Desk } from "../desk.ts";
import { promptsFor } from "./prompts.ts";

/** What the server offers beside tools. */
export function libraryFor({ offer }: Desk): Library {
  return { prompts: promptsFor(offer) };
}
