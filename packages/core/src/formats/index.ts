export * from "../generated/formats/audit-event.ts";
export * from "../generated/formats/eval-result.ts";
export * from "../generated/formats/eval-suite.ts";
export * from "../generated/formats/notification.ts";
export * from "../generated/formats/policy.ts";
export * from "../generated/formats/policy-boundary.ts";
export * from "../generated/formats/policy-examples.ts";
export * from "../generated/formats/scenario.ts";
export * from "../generated/formats/staged-changes.ts";

// Internal: only for Hubward's other packages.
export { describeFault, type Fault, findFaults } from "../faults.ts";
export { checkDocument, type Document, parseDocument, readDocument, readText } from "./document.ts";
export { describeFaults, FormatError, type PlacedFault, positionOf } from "./format-error.ts";
export { MAX_MEBIBYTES } from "./limits.ts";
export { mendSpellings } from "./spellings.ts";
