export * from "../generated/formats/eval-suite.ts";
export * from "../generated/formats/audit-event.ts";
export { describeFault, type Fault, findFaults } from "../faults.ts";
export * from "../generated/formats/policy.ts";
export * from "../generated/formats/policy-boundary.ts";
export * from "../generated/formats/policy-examples.ts";
export * from "../generated/formats/scenario.ts";
export { checkDocument, type Document, parseDocument, readDocument } from "./document.ts";
export { FormatError, type PlacedFault } from "./format-error.ts";
