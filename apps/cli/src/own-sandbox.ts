import { type Sandbox, type SandboxOptions, startSandbox } from "@hubward/sandbox";
import type { Lifetime } from "./lifetime.ts";

/** A module of its own, so that a server for the real GitHub never loads the sandbox. */
export function ownSandbox(options: SandboxOptions, lifetime: Lifetime): Promise<Sandbox> {
  return lifetime.own(startSandbox(options));
}
