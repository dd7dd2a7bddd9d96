import { isObject } from "@hubward/core/internal";
import {
  type ClientCapabilities,
  type InputRequest,
  type InputRequests,
  type InputResponse,
  type InputResponses,
  isSpecType,
  type LoggingLevel,
  type Notification,
} from "@modelcontextprotocol/server";

export type { ClientCapabilities, InputRequest, InputRequests, InputResponse, InputResponses, LoggingLevel };

/** The client whom a relay serves. The relay gets one with each request, and hands one to the server's connection. */
export interface Host {
  capabilities: ClientCapabilities;
  /** The least severe log message that it wants. Without one, it wants none. */
  logLevel?: LoggingLevel;
  /** The same for all requests of one legacy connection, whose client needs no request to be asked or told. */
  session?: object;
  notify: (notification: Notification) => void;
  /** Absent where the client can be asked only by ending its request with a `Question`. */
  ask?: (requests: InputRequests, signal: AbortSignal) => Promise<InputResponses>;
  /** Hears that the server waits for an answer, perhaps a person's, that may be for this request. */
  onWait?: (answered: Promise<unknown>) => void;
}

/** What passes between a host and a server outside any request. */
export interface Relay {
  offers: { logging: boolean; subscriptions: boolean };
  attach(host: Host): Attachment;
}

export interface Attachment {
  setLogLevel(level: LoggingLevel): Promise<void>;
  subscribe(uri: string): Promise<void>;
  unsubscribe(uri: string): Promise<void>;
  rootsChanged(): void;
  detach(): void;
}

/** How long a person may take over a server's question. */
export const ANSWER_MS = 60 * 60_000;

const LOG_LEVELS: unknown[] = ["debug", "info", "notice", "warning", "error", "critical", "alert", "emergency"];

export function isAtLeast(level: unknown, least: LoggingLevel | undefined): boolean {
  return least !== undefined && LOG_LEVELS.indexOf(level) >= LOG_LEVELS.indexOf(least);
}

export function showsForms({ elicitation }: ClientCapabilities): boolean {
  // A declaration that names no mode means forms.
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}

export function isInputRequest(value: unknown): value is InputRequest {
  // The modern era has dropped the id that the SDK's schema requires of a page's question.
  const complete =
    isObject(value) && isObject(value.params) ? { ...value, params: { elicitationId: "", ...value.params } } : value;
  return (
    isSpecType.ElicitRequest(complete) || isSpecType.CreateMessageRequest(value) || isSpecType.ListRootsRequest(value)
  );
}

/** A client's word is unchecked, so what is no response is left out. */
export function validResponses(given: Record<string, unknown>): InputResponses {
  const isResponse = (entry: [string, unknown]): entry is [string, InputResponse] =>
    isSpecType.ElicitResult(entry[1]) ||
    isSpecType.ListRootsResult(entry[1]) ||
    isSpecType.CreateMessageResultWithTools(entry[1]);
  return Object.fromEntries(Object.entries(given).filter(isResponse));
}

export function canAnswer(capabilities: ClientCapabilities, request: InputRequest): boolean {
  if (request.method === "roots/list") return capabilities.roots !== undefined;
  if (request.method === "sampling/createMessage") return capabilities.sampling !== undefined;
  return request.params.mode === "url" ? capabilities.elicitation?.url !== undefined : showsForms(capabilities);
}

/** What a server hears when its requests reach nobody. Only a question to a person has an answer that says so. */
export function dismiss(requests: InputRequests, why: unknown = new Error("The host gave no answer")): InputResponses {
  if (Object.values(requests).some(({ method }) => method !== "elicitation/create")) throw why;
  return Object.fromEntries(Object.keys(requests).map((key) => [key, { action: "cancel" }]));
}
