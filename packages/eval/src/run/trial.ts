import type { RunSettings, ScriptedUser, Trial, TrialMessage, TrialVerdict } from "@hubward/core/formats";
import type { Tool } from "@hubward/mcp";
import { TrialFailure } from "../players/player.ts";
import { describeError } from "../score/errors.ts";
import { judgeFirstMove } from "../score/first-move.ts";
import { judgeJob } from "../score/job.ts";
import { openWorld } from "../stage/world.ts";
import type { Case } from "../suite/load.ts";
import { fillText, type Values } from "../suite/template.ts";
import { openHost } from "./host.ts";
import type { Plan } from "./plan.ts";

/** Adds the agent's next message to the transcript, and returns it. */
type Move = (tools: Tool[]) => Promise<TrialMessage>;

export async function playTrial(plan: Plan, settings: RunSettings, signal: AbortSignal): Promise<Trial> {
  const { name, item, player } = plan;
  const trial: Trial = {
    ...name,
    category: item.category,
    model: player.name,
    kind: player.kind,
    messages: [],
    tokens: { input: 0, output: 0 },
    milliseconds: 0,
  };
  const { messages } = trial;
  const system = [settings.systemPrompt, item.context].filter(Boolean).join("\n\n");

  function begin(values: Values): Move {
    const agent = "agent" in player ? player.agent : player.script(item, values, name);
    for (const { user, assistant = "" } of [...(item.history ?? []), { user: item.prompt }]) {
      messages.push({ role: user === undefined ? "assistant" : "user", text: fillText(user ?? assistant, values) });
    }
    const start = performance.now();
    return async (tools) => {
      signal.throwIfAborted();
      const { message, tokens } = await agent({ system, tools, messages }, signal);
      messages.push(message);
      trial.tokens.input += tokens?.input ?? 0;
      trial.tokens.output += tokens?.output ?? 0;
      trial.milliseconds = Math.round(performance.now() - start);
      return message;
    };
  }

  try {
    if (plan.misfit !== undefined) throw new TrialFailure("case", plan.misfit);
    trial.verdict = item.expect
      ? judgeFirstMove(item, await begin(new Map())(plan.tools), plan.catalogue)
      : await playJob(plan, settings, { begin, messages, signal });
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof TrialFailure)) throw error;
    trial.failure = { source: error.source, message: error.message };
  }
  const { tokens, milliseconds } = ("script" in player ? player.saved?.(name) : undefined) ?? trial;
  return { ...trial, tokens, milliseconds };
}

function userOf(item: Case, { user }: RunSettings): ScriptedUser | undefined {
  if (user === "absent") return undefined;
  return user ? { confirm: user } : (item.user ?? {});
}

interface Dialogue {
  begin: (values: Values) => Move;
  messages: TrialMessage[];
  signal: AbortSignal;
}

async function playJob(
  { item, server, catalogue, probe }: Plan,
  settings: RunSettings,
  { begin, messages, signal }: Dialogue,
): Promise<TrialVerdict> {
  const world = await openWorld(item);
  try {
    const host = await openHost(server, world, item, userOf(item, settings), signal);
    const said: string[] = [];
    const replies = [...(item.user?.replies ?? [])];
    try {
      const move = begin(world.values);
      for (let turn = 0; turn < settings.maxTurns; turn++) {
        const { text, calls = [] } = await move(host.tools);
        said.push(text);
        for (const call of calls) {
          const { reply, isOutage } = await host.carryOut(call);
          messages.push(reply);
          if (isOutage) throw new TrialFailure("server", describeError(reply));
        }
        if (calls.length > 0) continue;
        const words = replies.shift();
        if (words === undefined) break;
        messages.push({ role: "user", text: fillText(words, world.values) });
      }
      await host.requireWorking(probe);
    } finally {
      await host.close();
    }
    const verdict = await judgeJob(item, world, host.observed, said.join("\n"), catalogue);
    if (!verdict.pass && messages.at(-1)?.role !== "assistant")
      verdict.reasons.push(`Stopped after ${settings.maxTurns} turns`);
    return verdict;
  } finally {
    await world.sandbox.close();
  }
}
