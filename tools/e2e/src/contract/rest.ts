import type { JsonSchema } from "@hubward/core/internal";
import type { Exchange } from "@hubward/sandbox";
import { description, resolve } from "./description.ts";
import { isExcepted, isPromisedEverywhere } from "./exceptions.ts";
import { type Described, findOperation } from "./operations.ts";
import { schemaFaults, undeclaredKeys } from "./schemas.ts";

type Request = Exchange["request"];
type Response = NonNullable<Exchange["response"]>;

const BASIC_ERROR: JsonSchema = { $ref: "#/components/schemas/basic-error" };

export function checkRest(request: Request, response: Response | undefined, served: boolean): string[] {
  const method = request.method === "HEAD" ? "GET" : request.method;
  const operation = findOperation(method, request.url.pathname.slice("/api/v3".length));
  if (!operation) return ["GitHub describes no such route"];
  if (response && !served) return [`the sandbox does not serve ${operation.name}`];
  return [
    ...checkQuery(operation, request.url.searchParams),
    ...checkBody(operation, request.body),
    ...(response ? checkResponse(operation, response, request.headers.accept ?? "") : []),
  ];
}

function checkQuery({ parameters }: Described, query: URLSearchParams): string[] {
  const declared = parameters.filter((parameter) => parameter.in === "query");
  const missing = declared.filter(({ name, required }) => required && !query.has(name));
  return [
    ...missing.map(({ name }) => `the query parameter "${name}" is required`),
    ...[...query].flatMap(([name, text]) => {
      const parameter = declared.find((candidate) => candidate.name === name.replace(/\[\]$/, ""));
      if (!parameter) return [`the query parameter "${name}" is not declared`];
      const faults = schemaFaults(parameter.schema, fromText(text, parameter.schema));
      return faults.map((fault) => `the query parameter "${name}" ${fault}`);
    }),
  ];
}

function fromText(text: string, schema: JsonSchema): unknown {
  const { type, items = {} } = resolve(description().components.schemas, schema);
  if (type === "array") return text.split(",").map((item) => fromText(item, items));
  return type === "integer" || type === "number" || type === "boolean" ? (parse(text) ?? text) : text;
}

function checkBody({ requestBody }: Described, text: string): string[] {
  if (text === "") return requestBody?.required ? ["the request needs a body"] : [];
  if (!requestBody) return ["the route takes no body"];
  const schema = requestBody.content?.["application/json"]?.schema;
  if (!schema) return [];
  const body = parse(text);
  if (body === undefined) return ["the request's body is not JSON"];
  return [
    ...schemaFaults(schema, body).map((fault) => `the request's body ${fault}`),
    ...undeclaredKeys([schema], body).map((key) => `the body key ${key} is not declared`),
  ];
}

function checkResponse({ name, responses }: Described, response: Response, accept: string): string[] {
  const { status, headers, body } = response;
  const declared = responses[status];
  if (!declared && !isPromisedEverywhere(response) && !isExcepted(name, status)) {
    return [`the status ${status} is not declared`];
  }
  const content = declared && resolve(description().components.responses, declared).content;
  if (body.length === 0 && headers["content-type"] === undefined) {
    return content && status < 300 ? [`the ${status} reply has no body`] : [];
  }

  const type = headers["content-type"]?.split(";")[0] ?? "";
  if (type !== "application/json") {
    return content?.[type] || isExcepted(name, type) ? [] : [`the media type ${type} is not declared`];
  }
  const asked = Object.keys(content ?? {}).find((candidate) => candidate !== type && accept.includes(candidate));
  const schema = content?.[asked ?? type]?.schema ?? (status >= 300 ? BASIC_ERROR : undefined);
  if (!schema) return [`the ${status} reply should have no body`];
  return schemaFaults(schema, parse(body.toString())).map((fault) => `the ${status} reply ${fault}`);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
