// Only for Hubward's other packages: any release may change these.
export { namesOf } from "./argument-names.ts";
export {
  callDigest,
  highestEffect,
  operationOf,
  outputsOf,
  type RepositoryName,
  repositoryOf,
  splitFullName,
} from "./call-facts.ts";
export { digest } from "./digest.ts";
export { type NamedCall, searchTools, unwrapCall, wrapperOf } from "./discovery.ts";
export { codeOf, messageOf } from "./errors.ts";
export { Failure, FAILURE_CODES, type FailureCode, storeFailed } from "./failure.ts";
export { features, type Toolset, toolsets } from "./generated/toolsets.ts";
export { parseExactJson, stringifyJson } from "./exact-json.ts";
export { globToPattern } from "./glob.ts";
export { jsonMeter } from "./json-limits.ts";
export { isObject, type JsonObject, type JsonSchema, mapValues } from "./json-schema.ts";
export { localUser } from "./local-user.ts";
export { CHANGES_CAPABILITY, META } from "./meta.ts";
export { type ProxySettings, proxySettings } from "./network-proxy.ts";
export { parseJson } from "./parse-json.ts";
export { applyDelta, type BinaryPatch } from "./patch/binary.ts";
export { type Hunk, linesOf } from "./patch/hunk.ts";
export { type FilePatch, MAX_MADE_BYTES, parsePatch, tooMuchMade } from "./patch/parse.ts";
export { mayHoldPassword } from "./passwords.ts";
export {
  findCredentials,
  formsOf,
  type FoundCredential,
  holdsCredential,
  mask,
  mayHoldCredential,
  REDACTED,
  WITHHELD,
  redact,
  redactJson,
  type Span,
} from "./redaction.ts";
export {
  allowsRepository,
  narrowRepositories,
  parseRepositoryPatterns,
  repositoryNotAllowed,
  type RepositoryPatterns,
} from "./repositories.ts";
export { parseResourceUri } from "./resource-uri.ts";
export { type Declaration, declaredTool, toolsDeclaredBy } from "./custom.ts";
export { withRepositorySpellings } from "./respell.ts";
export { restrictionMeant } from "./restrictions.ts";
export { reveal } from "./reveal.ts";
export { confineQuery } from "./search-confinement.ts";
export { placesOf, qualifiersOf, withCleanQualifiers } from "./search-query.ts";
export { fold, namesIn, resembles, unquote } from "./spelling.ts";
export {
  fillerOf,
  identifiersOnly,
  isIdentifier,
  LIST_MEMBERS,
  overloadsOf,
  scriptOutputsOf,
  signatureOf,
} from "./signature.ts";
export { readableFilesOfPatch, spellOutFiles, takesFiles } from "./spelt-out.ts";
export { isDate } from "./timestamp.ts";
export { definition, EFFECTS, type FlowLabel, type Needs, toolOf } from "./tool.ts";
export { sizeOf } from "./size.ts";
export { truncate } from "./truncate.ts";
export { invalidArguments, isIgnorable } from "./validate.ts";
export { parseWebUrl, type WebPage } from "./web-url.ts";
export { isPreview } from "./preview.ts";
export { qualify, resource } from "./resources.ts";
