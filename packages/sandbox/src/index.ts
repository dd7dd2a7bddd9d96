export type { Scenario } from "@hubward/core/formats";
export type { Exchange } from "./http/exchange.ts";
export type { Fault } from "./http/faults.ts";
export type { JournalEntry } from "./http/journal.ts";
export { type Sandbox, type SandboxOptions, startSandbox } from "./sandbox.ts";
export { defaultScenario } from "./scenario/default/index.ts";
