export * from "../generated/formats/audit-event.ts";
export * from "../generated/formats/eval-result.ts";
export * from "../generated/formats/eval-suite.ts";
export * from "../generated/formats/policy.ts";
export * from "../generated/formats/policy-boundary.ts";
export * from "../generated/formats/policy-examples.ts";
export * from "../generated/formats/scenario.ts";

// Internal: only for Hubward's other packages.
export { describeFault, type Fault, findFaults } from "../faults.ts";
export { checkDocument, type Document, parseDocument, readDocument } from "./document.ts";
export { describeFaults, FormatError, type PlacedFault, positionOf } from "./format-error.ts";
export { mendSpellings } from "./spellings.ts";
