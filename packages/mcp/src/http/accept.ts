import { isObject, parseJson } from "@hubward/core/internal";

const EVENT_STREAM = "text/event-stream";
/** The SDK refuses a header that does not name both types. */
const JSON_ONLY = `application/json, ${EVENT_STREAM};q=0`;

/** For a POST that takes JSON and names no event stream, as curl's does: a copy that the SDK will serve. */
export function asJsonOnly(request: Request): Request | undefined {
  const accept = request.headers.get("accept")?.toLowerCase() ?? "*/*";
  if (request.method !== "POST" || accept.includes(EVENT_STREAM) || !/application\/(json|\*)|\*\/\*/.test(accept))
    return undefined;
  const headers = new Headers(request.headers);
  headers.set("accept", JSON_ONLY);
  return new Request(request.url, { method: "POST", headers, signal: request.signal });
}

/** Nothing but its answer can reach such a request. */
export function isJsonOnly(request: Request | undefined): boolean {
  return request?.headers.get("accept") === JSON_ONLY;
}

/** The answers in an event stream, as one JSON body. */
export async function toJsonResponse(response: Response, isBatch: boolean): Promise<Response> {
  if (!response.headers.get("content-type")?.startsWith(EVENT_STREAM)) return response;
  const answers = (await response.text())
    .split("\n")
    .flatMap((line) => (line.startsWith("data: ") ? line.slice("data: ".length) : []))
    .filter((json) => {
      const message = parseJson(json);
      return isObject(message) && !("method" in message);
    });
  const headers = new Headers(response.headers);
  headers.set("content-type", "application/json");
  // A cancelled request has no answer.
  if (answers.length === 0) return new Response(null, { status: 202, headers });
  return new Response(isBatch ? `[${answers.join()}]` : answers[0], { status: response.status, headers });
}
