import { catalogue } from "@hubward/core";
import type { Step } from "../change-set.ts";

/** Says what a step does from the names of its tool and method, where there is no plan to say it: "Update issue #7". */
export function summariseBlind({ tool, arguments: { method } }: Step, target?: string): string | undefined {
  const facts = catalogue.get(tool);
  if (!facts || (!facts.methods && target === undefined)) return facts?.title;
  const words = (name: string): string => name.replace(/_write$/, "").replaceAll("_", " ");
  const verb = typeof method === "string" ? words(method) : "";
  // A method of one word names no thing, so its tool does.
  const action = verb.includes(" ") ? verb : `${verb} ${words(tool)}`.trim();
  const place =
    target === undefined ? "" : /^\w+ (?:issue|pull request|branch)$/.test(action) ? ` ${target}` : ` on ${target}`;
  return action.charAt(0).toUpperCase() + action.slice(1) + place;
}
