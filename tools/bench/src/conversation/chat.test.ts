import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { Chat } from "./chat.ts";

const tools = [{ name: "echo", inputSchema: {} }];
const toolbox = { instructions: "Be brief.", tools, call: async () => "one two three" };

test("each turn pays for the tool list and for all earlier turns, and calls that share a turn pay once", async () => {
  const chat = new Chat(toolbox, "Count.");
  await chat.turn([
    ["echo", {}],
    ["echo", {}],
  ]);
  await chat.call("echo", {});

  const start = countTokens("Be brief.") + countTokens(JSON.stringify(tools)) + countTokens("Count.");
  const call = countTokens('{"name":"echo","arguments":{}}');
  const exchange = call + 3;
  expect(chat.usage).toEqual({
    input: start + (start + 2 * exchange) + (start + 3 * exchange),
    output: 3 * call + 60,
    turns: 3,
  });
});

test("a route cannot call a tool that the model was not shown", async () => {
  await expect(new Chat(toolbox, "").call("hidden", {})).rejects.toThrow("hidden is not listed");
});
