import {
  type Judgement as StepJudgement,
  MINUTE_MS,
  type Need,
  type Setting,
  type Sighting,
  strongest,
} from "@hubward/changes";
import { isPreview, type JsonObject, qualify, resource } from "@hubward/core/internal";
import { subjectsOf } from "../decision/bindings.ts";
import { type Admission, decide, overBudget } from "../decision/decide.ts";
import type { Subject } from "../decision/subjects.ts";
import { type CallInFlight, redactForHost } from "./context.ts";
import { toIntent } from "./intent.ts";
import type { Judgement } from "./judge.ts";
import { sightingIn } from "./learn.ts";
import type { Recalled } from "./memory.ts";
import { cannotUndo } from "./outcome.ts";
import { codeReader } from "./own-calls.ts";

// What is particular to a call that is a step of a change set.

/** What is remembered of the caller, allowing for what the set's own earlier steps do. */
export async function recall({ context, call, rule, part }: CallInFlight): Promise<Recalled> {
  const state = await context.memory.recall(context.policy, rule, call);
  if (!part) return state;
  // These need no read, or no longer are as they were read. The set's pins guard them instead.
  const own = (subjectsOf(call, rule) ?? [])
    .filter(({ subject, key }) => {
      const fate =
        part.step.undoes || part.setting.isReadElsewhere ? "made" : part.setting.earlier(resourceOf(subject));
      return fate === "made" || (fate === "changed" && state.seen(key));
    })
    .map(({ key }) => key);
  return {
    ...state,
    ...(part.setting.isCounted && { spent: 0 }),
    sightings: part.setting.isWholeBatch ? [] : bearingOn(part.setting, state.sightings),
    observations: state.observations.filter(({ key }) => !own.includes(key)),
    seen: (key) => (own.includes(key) ? { key, version: {} } : state.seen(key)),
  };
}

/** The marks of what a step's arguments could hold. Those that the set's own results have left must not stop it midway. */
function bearingOn({ running }: Pick<Setting, "running">, marks: Sighting[]): Sighting[] {
  return marks.filter(
    ({ changeSet, server }) => !running || changeSet !== running.changeSet || running.takesFrom.includes(server),
  );
}

export function toStepJudgement(inFlight: CallInFlight, state: Recalled, judgement: Judgement): StepJudgement {
  const { context, call, rule } = inFlight;
  const { warnings, ...preview } = redactForHost(
    context,
    judgement.preview ?? (call.isHubward ? {} : foreignPreview(inFlight)),
  );
  if (!isPreview(preview)) throw new Error(`The server gave no preview of ${call.name}.`);
  const expected = call.isHubward ? undefined : sightingIn(context, call);
  return {
    intent: toIntent(inFlight),
    preview,
    warnings: Array.isArray(warnings) ? warnings.map(String) : [],
    budget: rule.budget && { key: rule.id, left: rule.budget.calls - state.spent, refusal: overBudget(rule) },
    readCode: codeReader(inFlight, judgement),
    reveals: expected && { ...redactForHost(context, expected), server: context.server },
    async findNeed(takes = []) {
      if (inFlight.part?.setting.isWholeBatch) return needOf(inFlight, judgement.admission);
      const marks = await context.journal.use(() => context.memory.recallMarks(context.policy));
      const decision = decide(context.policy, call, {
        ...state,
        sightings: [...takes, ...bearingOn(inFlight.part?.setting ?? {}, marks)],
        taken: judgement.taken,
        need: judgement.need,
        isDestinationPrivate: preview.public === false,
      });
      if (decision.verdict === "refuse") throw decision.failure;
      const need = strongest([
        needOf(inFlight, decision),
        judgement.need ?? { of: call.isHubward ? "user" : "nobody" },
      ]);
      return { ...need, quorums: decision.quorums };
    },
  };
}

/** Another server has no dry run, so all that can be shown is what it will be sent. */
function foreignPreview({ context, call }: CallInFlight): JsonObject {
  return {
    summary: `Call ${call.name}`,
    effect: call.effect,
    change: { after: call.args },
    pins: {},
    irreversible: cannotUndo(context.server),
  };
}

function needOf({ context }: CallInFlight, { verdict, asksUser, reason }: Admission): Need {
  if (verdict === "allow") return { of: "nobody" };
  const minutes = context.policy.settings.approval_minutes;
  return { of: asksUser ? "person" : "reviewer", reason, lifetimeMs: minutes && minutes * MINUTE_MS };
}

function resourceOf(subject: Subject): string {
  if (subject.kind === "answer") return "";
  const name =
    subject.kind === "file"
      ? resource.file(subject.ref, subject.path)
      : subject.kind === "branch"
        ? resource.branch(subject.ref)
        : resource.issue(Number(subject.number));
  return qualify(subject.repository, name).toLowerCase();
}
