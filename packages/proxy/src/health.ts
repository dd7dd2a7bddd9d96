import { catalogue } from "@hubward/core";
import { RESUME_APPROVAL } from "./relay/resume.ts";

/** How a proxy or a gateway is doing in this process. None of it is secret, or comes from a caller. */
export interface Health {
  isPolicyBroken: boolean;
  /** A server is down while the last attempt to start or call it has had no answer. */
  servers: { name: string; isDown: boolean }[];
  /** The names that calls can have. */
  tools: string[];
}

/** The tools that belong to no server. */
export function listOwnTools(): string[] {
  const composed = [...catalogue.values()].filter((tool) => tool.composed);
  return [RESUME_APPROVAL, ...composed].map(({ name }) => name);
}
