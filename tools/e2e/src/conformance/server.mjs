// A stdio server of both eras with the tools, prompts and resources that the conformance suite asks for by name. It stands
// behind the proxy, and shares no code with it.
import {
  CLIENT_CAPABILITIES_META_KEY,
  completable,
  fromJsonSchema,
  inputRequired,
  McpServer,
  ResourceTemplate,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const BYTES = Buffer.from("not looked at").toString("base64");
const image = { type: "image", data: BYTES, mimeType: "image/png" };
const text = (words) => ({ type: "text", text: words });
const embedded = (uri) => ({ type: "resource", resource: { uri, mimeType: "text/plain", text: "Embedded" } });
const said = (...content) => ({ messages: content.map((block) => ({ role: "user", content: block })) });

const form = (properties = { name: { type: "string" } }) =>
  inputRequired.elicit({ message: "Tell me", requestedSchema: { type: "object", properties } });
const sampling = () =>
  inputRequired.createMessage({ messages: [{ role: "user", content: text("Hello") }], maxTokens: 9 });
const roots = () => inputRequired.listRoots();

/** Asks each round's requests in turn, until all of them are answered. */
function asking(...rounds) {
  return ({ mcpReq }) => {
    const asked = Number(mcpReq.requestState() ?? 0);
    const isAnswered = Object.keys(rounds[asked]).every((key) => mcpReq.inputResponses?.[key]);
    const next = asked + Number(isAnswered);
    if (next < rounds.length) return inputRequired({ inputRequests: rounds[next], requestState: String(next) });
    return { content: [text(`state-ok ${JSON.stringify(mcpReq.inputResponses)}`)] };
  };
}

const titled = [{ const: "a", title: "A" }];
const CHOICES = {
  untitledSingle: { type: "string", enum: ["a"] },
  titledSingle: { type: "string", oneOf: titled },
  legacyEnum: { type: "string", enum: ["a"], enumNames: ["A"] },
  untitledMulti: { type: "array", items: { type: "string", enum: ["a"] } },
  titledMulti: { type: "array", items: { anyOf: titled } },
};
const DEFAULTS = {
  name: { type: "string", default: "John Doe" },
  age: { type: "integer", default: 30 },
  score: { type: "number", default: 95.5 },
  status: { type: "string", enum: ["active", "inactive", "pending"], default: "active" },
  verified: { type: "boolean", default: true },
};
const KEYWORDS = {
  $schema: "https://json-schema.org/draft/2020-12/schema",
  type: "object",
  $defs: { address: { $anchor: "addressDef", type: "object" } },
  properties: { address: { $ref: "#/$defs/address" }, phone: { type: "string" } },
  allOf: [{ anyOf: [{ required: ["phone"] }, { required: ["address"] }] }],
  ...Object.fromEntries(["if", "then", "else"].map((keyword) => [keyword, { type: "object" }])),
  additionalProperties: false,
};

async function log({ mcpReq }) {
  for (const step of ["started", "working", "done"]) await mcpReq.log("info", step);
  return { content: [text("Logged")] };
}

async function progress({ mcpReq }) {
  const { progressToken } = mcpReq._meta ?? {};
  for (const done of progressToken === undefined ? [] : [0, 50, 100])
    await mcpReq.notify({ method: "notifications/progress", params: { progressToken, progress: done, total: 100 } });
  return { content: [text("Done")] };
}

function askWhatIsDeclared(server, context) {
  const { elicitation } = context.mcpReq.envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities();
  return asking({ greeting: sampling(), ...(elicitation && { user_name: form() }) })(context);
}

const toolsOf = (server) => ({
  test_simple_text: () => ({ content: [text("Plain")] }),
  test_reconnection: () => ({ content: [text("On the first stream")] }),
  test_image_content: () => ({ content: [image] }),
  test_audio_content: () => ({ content: [{ type: "audio", data: BYTES, mimeType: "audio/wav" }] }),
  test_embedded_resource: () => ({ content: [embedded("test://embedded-resource")] }),
  test_multiple_content_types: () => ({ content: [text("Mixed"), image, embedded("test://mixed")] }),
  test_error_handling: () => ({ isError: true, content: [text("Failed on purpose")] }),
  test_tool_with_logging: log,
  test_logging_tool: log,
  test_tool_with_progress: progress,
  test_sampling: asking({ reply: sampling() }),
  test_missing_capability: asking({ reply: sampling() }),
  test_elicitation: asking({ reply: form() }),
  test_streaming_elicitation: asking({ reply: form() }),
  test_elicitation_sep1034_defaults: asking({ reply: form(DEFAULTS) }),
  test_elicitation_sep1330_enums: asking({ reply: form(CHOICES) }),
  test_input_required_result_elicitation: asking({ user_name: form() }),
  test_input_required_result_sampling: asking({ capital_question: sampling() }),
  test_input_required_result_list_roots: asking({ client_roots: roots() }),
  test_input_required_result_request_state: asking({ confirm: form({ ok: { type: "boolean" } }) }),
  test_input_required_result_tampered_state: asking({ confirm: form({ ok: { type: "boolean" } }) }),
  test_input_required_result_multiple_inputs: asking({
    user_name: form(),
    greeting: sampling(),
    client_roots: roots(),
  }),
  test_input_required_result_multi_round: asking({ step1: form() }, { step2: form({ color: { type: "string" } }) }),
  test_input_required_result_capabilities: (context) => askWhatIsDeclared(server.server, context),
  test_trigger_tool_change: () => (server.sendToolListChanged(), { content: [] }),
  test_trigger_prompt_change: () => (server.sendPromptListChanged(), { content: [] }),
});

function create() {
  const capabilities = { logging: {}, resources: { subscribe: true } };
  const server = new McpServer({ name: "conformance", version: "1" }, { capabilities });
  const about = (name, more) => [name, { description: name, ...more }];

  for (const [name, run] of Object.entries(toolsOf(server)))
    server.registerTool(...about(name, { inputSchema: z.looseObject({}) }), (_args, context) => run(context));
  server.registerTool(...about("json_schema_2020_12_tool", { inputSchema: fromJsonSchema(KEYWORDS) }), () => ({
    content: [],
  }));

  const mirrored = z.object({ region: z.string().meta({ "x-mcp-header": "Region" }) });
  server.registerTool(...about("test_custom_headers", { inputSchema: mirrored }), ({ region }) => ({
    content: [text(region)],
  }));

  const argsSchema = z.object({ arg1: completable(z.string(), () => ["paris"]), arg2: z.string() });
  server.registerPrompt(...about("test_simple_prompt"), () => said(text("Plain")));
  server.registerPrompt(...about("test_prompt_with_image"), () => said(image, text("Look")));
  server.registerPrompt(...about("test_prompt_with_arguments", { argsSchema }), ({ arg1, arg2 }) =>
    said(text(`${arg1} ${arg2}`)),
  );
  server.registerPrompt(
    ...about("test_prompt_with_embedded_resource", { argsSchema: z.object({ resourceUri: z.string() }) }),
    ({ resourceUri }) => said(embedded(resourceUri)),
  );
  server.registerPrompt(...about("test_input_required_result_prompt"), ({ mcpReq }) =>
    mcpReq.inputResponses ? said(text("Thanks")) : inputRequired({ inputRequests: { user_context: form() } }),
  );

  const resources = [
    { address: "test://static-text", content: { mimeType: "text/plain", text: "Plain" } },
    { address: "test://static-binary", content: { mimeType: "image/png", blob: BYTES } },
    {
      address: new ResourceTemplate("test://template/{id}/data", { list: undefined }),
      content: { mimeType: "text/plain", text: "123" },
    },
  ];
  for (const [index, { address, content }] of resources.entries())
    server.registerResource(`resource-${index}`, address, { description: "For the suite" }, ({ href }) => ({
      contents: [{ uri: href, ...content }],
    }));
  for (const method of ["resources/subscribe", "resources/unsubscribe"])
    server.server.setRequestHandler(method, () => ({}));
  return server;
}

serveStdio(create);
