import { expect, onTestFinished, test, vi } from "vitest";
import { completion, startProvider } from "../../test/provider.ts";
import { modelPlayer } from "./model.ts";

const inputSchema = { type: "object", properties: { issue_number: { type: "integer" } }, required: ["issue_number"] };
const tools = [{ name: "get_issue", description: "Get one issue.", inputSchema }];
const opening = () => ({ system: "Be brief.", tools, messages: [{ role: "user", text: "Issue 7?" }] });
const args = { issue_number: 7 };
const env = {
  OPENAI_API_KEY: "openai-key",
  NVIDIA_API_KEY: "nvidia-key",
  ANTHROPIC_API_KEY: "anthropic-key",
  GEMINI_API_KEY: "google-key",
};

const chat = {
  path: "/v1/chat/completions",
  reply: completion("", "get_issue", JSON.stringify(args)),
  tools: [{ type: "function", function: { name: "get_issue", parameters: inputSchema } }],
  history: {
    messages: [
      { role: "system" },
      { role: "user" },
      { tool_calls: [{ id: "call_1" }] },
      { tool_call_id: "call_1", content: "Open" },
    ],
  },
};

test.for([
  { model: "openai:m", headers: { authorization: "Bearer openai-key" }, limit: { max_completion_tokens: 9 }, ...chat },
  {
    model: "nvidia:meta/m",
    headers: { authorization: "Bearer nvidia-key" },
    limit: { model: "meta/m", max_tokens: 9 },
    ...chat,
  },
  { model: "ollama:m:1b", headers: {}, limit: { model: "m:1b" }, ...chat },
  {
    model: "anthropic:m",
    path: "/v1/messages",
    headers: { "x-api-key": "anthropic-key" },
    limit: { max_tokens: 9 },
    reply: {
      type: "message",
      content: [{ type: "tool_use", id: "toolu_1", name: "get_issue", input: args }],
      stop_reason: "tool_use",
      usage: { input_tokens: 11, output_tokens: 5 },
    },
    tools: [{ name: "get_issue", input_schema: inputSchema }],
    history: {
      messages: [{}, { content: [{ id: "toolu_1" }] }, { content: [{ tool_use_id: "toolu_1", content: "Open" }] }],
    },
  },
  {
    model: "google:m",
    path: "/v1/models/m:generateContent",
    headers: { "x-goog-api-key": "google-key" },
    limit: { generationConfig: { maxOutputTokens: 9 } },
    reply: {
      candidates: [
        {
          content: {
            role: "model",
            parts: [{ functionCall: { name: "get_issue", args }, thoughtSignature: "signed" }],
          },
          finishReason: "STOP",
        },
      ],
      usageMetadata: { promptTokenCount: 11, candidatesTokenCount: 5 },
    },
    tools: [{ functionDeclarations: [{ name: "get_issue" }] }],
    history: {
      contents: [
        {},
        { parts: [{ thoughtSignature: "signed" }] },
        { parts: [{ functionResponse: { name: "get_issue" } }] },
      ],
    },
  },
])("$model makes a call and is given its result", async ({ model, path, headers, limit, reply, tools, history }) => {
  const { url, received } = await startProvider(() => reply);
  const { agent } = modelPlayer(model, { baseUrl: url, env, maxOutputTokens: 9 });
  const conversation = opening();
  const { message, tokens } = await agent(conversation);
  expect({ message, tokens }).toMatchObject({
    message: { calls: [{ tool: "get_issue", args }] },
    tokens: { input: 11, output: 5 },
  });

  conversation.messages.push(message, { role: "tool", callId: message.calls[0].id, text: "Open" });
  await agent(conversation);
  expect(received).toMatchObject([{ path, headers, body: { tools, ...limit } }, { body: history }]);
});

test("an endpoint of one's own gets no provider's key", async () => {
  const { url, received } = await startProvider(() => completion("Hello"));
  await modelPlayer("m:1b", { baseUrl: url, env }).agent(opening());
  expect(received[0].body.model).toBe("m:1b");
  expect(received[0].headers.authorization).toBeUndefined();
});

test("a missing key or provider is named", () => {
  expect(() => modelPlayer("nvidia:m", { env: {} })).toThrow("needs a key in NVIDIA_API_KEY");
  expect(() => modelPlayer("m", { env })).toThrow("PROVIDER:MODEL");
});

test("an unknown tool and broken arguments are the model's answer, not a failure", async () => {
  const { url } = await startProvider((_, index) =>
    index === 0 ? completion("", "get_isue") : completion("", "get_issue", "{7"),
  );
  const { agent } = modelPlayer("m", { baseUrl: url, env });
  expect((await agent(opening())).message.calls).toMatchObject([{ tool: "get_isue" }]);
  expect((await agent(opening())).message.calls).toMatchObject([{ tool: "get_issue", malformed: "{7" }]);
});

test("retries keep to the request rate, and the last error is the provider's, without the key", async () => {
  const { url, received } = await startProvider(() => 429);
  const { agent } = modelPlayer("openai:m", { baseUrl: url, env, retries: 2, requestsPerMinute: 600 });
  const start = performance.now();
  await expect(agent(opening())).rejects.toMatchObject({
    source: "provider",
    message: expect.stringContaining("Refused Bearer [key]"),
  });
  expect(received).toHaveLength(3);
  expect(received[2].at - start).toBeGreaterThan(190);
});

const ended = (finish_reason, content = "") => ({
  choices: [{ index: 0, message: { role: "assistant", content }, finish_reason }],
});
const claude = (stop_reason) => ({
  type: "message",
  content: [],
  stop_reason,
  usage: { input_tokens: 1, output_tokens: 0 },
});

test.for([
  ["openai:m", ended("error", "I will"), "provider"],
  ["openai:m", ended("content_filter"), "provider"],
  ["openai:m", ended("insufficient_system_resource"), "provider"],
  ["google:m", { promptFeedback: { blockReason: "PROHIBITED_CONTENT" } }, "provider"],
  ["openai:m", ended("eos_token", "Hello"), "model"],
  ["openai:m", ended("length"), "model"],
  ["anthropic:m", claude("refusal"), "model"],
  ["google:m", { candidates: [{ finishReason: "MALFORMED_FUNCTION_CALL" }] }, "model"],
])("from %s, %j is the doing of the %s", async ([model, reply, culprit]) => {
  const { url } = await startProvider(() => reply);
  const { agent } = modelPlayer(model, { baseUrl: url, env, maxOutputTokens: 9 });
  expect(
    await agent(opening()).then(
      () => "model",
      ({ source }) => source,
    ),
  ).toBe(culprit);
});

test("a setting that the provider cannot take is warned of once, and not on stdout", async () => {
  const [info, warn] = [vi.spyOn(console, "info"), vi.spyOn(process, "emitWarning").mockReturnValue()];
  onTestFinished(() => void vi.restoreAllMocks());
  const { url } = await startProvider(() => claude("end_turn"));
  const { agent } = modelPlayer("anthropic:m", { baseUrl: url, env, temperature: 2, maxOutputTokens: 9 });
  await agent(opening());
  await agent(opening());
  expect(warn.mock.calls).toEqual([[expect.stringContaining("temperature")]]);
  expect(info).not.toHaveBeenCalled();
});
