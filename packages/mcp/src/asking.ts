import { randomUUID } from "node:crypto";
import { messageOf } from "@hubward/core/internal";
import {
  inputRequired,
  type InputRequiredResult,
  inputResponse,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { type InputRequests, type InputResponses, validResponses } from "./host.ts";
import type { Answer, Question } from "./service.ts";

/** The key under which our one question, and its answer, travel. */
const QUESTION = "question";
const ANSWER_TIMEOUT_MS = 10 * 60_000;
const MAX_ECHO = 200;

/** A modern client ends the call on this, and repeats it with the answer. */
export function toInputRequired({ ask, state, requests }: Question): InputRequiredResult {
  if (requests) return inputRequired({ inputRequests: requests, requestState: state });
  const { message, url } = ask;
  const request = url
    ? inputRequired.elicitUrl({ message, url })
    : inputRequired.elicit({ message, requestedSchema: formOf(ask) });
  return inputRequired({ inputRequests: { [QUESTION]: request }, requestState: state });
}

/** Ends a request for a resource or a prompt with a question, since their results have no room for one. */
export class Unanswered extends Error {
  readonly question: Question;

  constructor(question: Question) {
    super(question.ask.message);
    this.question = question;
  }
}

export function orInputRequired<Result>(answer: () => Promise<Result>): Promise<Result | InputRequiredResult> {
  return answer().catch((error: unknown) => {
    if (error instanceof Unanswered) return toInputRequired(error.question);
    throw error;
  });
}

export function answerIn({ mcpReq }: ServerContext, isRelay: boolean): Answer | undefined {
  if (mcpReq.inputResponses === undefined) return undefined;
  const response = inputResponse(mcpReq.inputResponses, QUESTION);
  const state = mcpReq.requestState<string>();
  const relayed = isRelay ? { responses: mcpReq.inputResponses } : undefined;
  if (response.kind !== "elicit") return relayed && { state, action: "cancel", content: {}, ...relayed };
  return { state, action: response.action, content: response.content ?? {}, ...relayed };
}

/** A server's requests as a question. Where they are one form, whoever knows only `ask` can answer it too. */
export function toQuestion(requests: InputRequests, state: string): Question {
  const [first] = Object.values(requests);
  const params = first?.method === "elicitation/create" ? first.params : undefined;
  const form = params?.mode === "url" ? undefined : params?.requestedSchema;
  const ask = {
    message: params?.message ?? "The server has a request.",
    fields: form?.properties ?? {},
    required: form?.required,
  };
  return { ask, state, requests };
}

/** What `answer` says to each of `requests`. */
export function responsesIn({ responses, action, content }: Answer, requests: InputRequests): InputResponses {
  const [firstKey = ""] = Object.keys(requests);
  const given = responses ?? { [firstKey]: action === "accept" ? { action, content } : { action } };
  return validResponses(Object.fromEntries(Object.keys(requests).map((key) => [key, given[key]])));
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
