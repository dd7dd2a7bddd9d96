import { randomUUID } from "node:crypto";
import { messageOf } from "@hubward/core/internal";
import {
  inputRequired,
  type InputRequiredResult,
  inputResponse,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Answer, Question } from "./service.ts";

/** The key under which our one question, and its answer, travel. */
const QUESTION = "question";
const ANSWER_TIMEOUT_MS = 10 * 60_000;
const MAX_ECHO = 200;

/** A modern client ends the call on this, and repeats it with the answer. */
export function toInputRequired({ ask, state }: Question): InputRequiredResult {
  const { message, url } = ask;
  const request = url
    ? inputRequired.elicitUrl({ message, url })
    : inputRequired.elicit({ message, requestedSchema: formOf(ask) });
  return inputRequired({ inputRequests: { [QUESTION]: request }, requestState: state });
}

export function answerIn({ mcpReq }: ServerContext): Answer | undefined {
  const response = inputResponse(mcpReq.inputResponses, QUESTION);
  if (response.kind !== "elicit") return undefined;
  return { state: mcpReq.requestState<string>(), action: response.action, content: response.content ?? {} };
}

/** Asks a legacy client. The SDK could, but when the client fails it ends the call without telling the service. */
export async function askInMidCall({ ask, state }: Question, { mcpReq }: ServerContext): Promise<Answer> {
  const { message, url } = ask;
  const params = url
    ? { mode: "url", message, url, elicitationId: randomUUID() }
    : { mode: "form", message, requestedSchema: formOf(ask) };
  const waiting = {
    signal: mcpReq.signal,
    timeout: ANSWER_TIMEOUT_MS,
    resetTimeoutOnProgress: true,
    onprogress(): void {},
  };
  try {
    const { action, content = {} } = await mcpReq.send({ method: "elicitation/create", params }, waiting);
    return { state, action, content };
  } catch (error) {
    mcpReq.signal.throwIfAborted();
    const failure = messageOf(error).slice(0, MAX_ECHO);
    return { state, action: "cancel", content: {}, failure };
  }
}

function formOf({ fields, required }: Question["ask"]): {
  type: "object";
  properties: typeof fields;
  required?: string[];
} {
  return { type: "object", properties: fields, ...(required && { required }) };
}
