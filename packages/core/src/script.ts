// A script gets these globals in an editor from `/// <reference types="@hubward/core/script" />`.
import type { Items, Tools } from "./generated/script.ts";

declare global {
  const tools: Tools;
  const items: Items;
}
