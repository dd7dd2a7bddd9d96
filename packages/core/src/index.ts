export { Failure, type FailureCode } from "./failure.ts";
export { isObject, type JsonObject, type JsonSchema, mapSubschemas, mapValues } from "./json-schema.ts";
