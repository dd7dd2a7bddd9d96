import { reveal } from "@hubward/core/internal";
import type { ReviewStep } from "@hubward/core/outline";
import { type Change, type ChangeStep, outlineText } from "@hubward/proxy/records";
import { LINK, table, toSecond } from "../records/text.ts";

/** A set from the journal, or a file that has not been sent. */
export interface Shown extends Partial<Omit<Change, "steps" | "state">> {
  id: string;
  summary: string;
  state: Change["state"] | "staged" | "refused";
  digest?: string;
  steps: (ReviewStep & Partial<ChangeStep>)[];
}

/** GitHub drops a step's summary that is over 1 MiB. */
const MAX_MARKDOWN_BYTES = 1_000_000;

const SOURCES: Record<NonNullable<Change["decision"]>["source"], string> = {
  queue: "a reviewer",
  elicitation: "the user",
  proxy: "the proxy",
  confirm: "the model's word",
  allowance: "the user's allowance for an hour",
  settings: "the settings",
};

export function toText(shown: Shown): string {
  return `${headingOf(shown)}\n\n${bodyOf(shown)}`;
}

/** All that an agent has had a hand in is inside one fence, which no run of backticks in it can close. */
export function toMarkdown(shown: Shown): string {
  const whole = bodyOf(shown, 0.8 * MAX_MARKDOWN_BYTES).replaceAll(/`{20}(?=`)/g, "$& ");
  const { read } = new TextEncoder().encodeInto(whole, new Uint8Array(MAX_MARKDOWN_BYTES));
  const longest = [...whole.matchAll(/`+/g)].reduce((most, [run]) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  const cut = read < whole.length ? "\n\n**It is cut here.** `hubward changes show` prints all of it as text." : "";
  return `### ${headingOf(shown)}\n\n${fence}text\n${whole.slice(0, read)}\n${fence}${cut}`;
}

function headingOf({ id, state }: Shown): string {
  return `Change set ${id}: ${state}`;
}

function bodyOf(shown: Shown, maxBytes?: number): string {
  const { id, summary, time, caller, server, decision, approval, reason, digest, steps, not_undone = [] } = shown;
  const facts = {
    Summary: summary,
    Time: time && toSecond(time),
    Caller: caller && `${caller} at ${server}`,
    "Decided by": decision && [decision.by ?? SOURCES[decision.source], decision.reason].filter(Boolean).join(": "),
    Approval: approval,
    Digest: digest,
    Note: reason,
  };
  const parts = [
    Object.entries(facts)
      .flatMap(([name, value]) => (value ? `${name}: ${value.replaceAll(/\s+/g, " ")}` : []))
      .join("\n"),
    outlineText(steps.map(withSomethingToShow), { changeSet: id, maxBytes }),
    steps.some(({ status = "pending" }) => status !== "pending") && resultsOf(steps),
    not_undone.map((one) => `Step ${one.step} is not undone. ${one.reason.replaceAll(/\s+/g, " ")}`).join("\n"),
  ];
  return reveal(parts.filter(Boolean).join("\n\n"));
}

/** A write that nobody was asked about may have no preview. */
function withSomethingToShow(step: ReviewStep): ReviewStep {
  return Object.keys(step.change).length > 0 ? step : { ...step, change: { after: step.arguments } };
}

function resultsOf(steps: Shown["steps"]): string {
  const rows = steps.map(({ id, tool, status, undone_by, link, reason }) => [
    id,
    tool,
    undone_by ? `undone by ${undone_by}` : status,
    link ?? reason,
  ]);
  return table(["STEP", "TOOL", "STATUS", LINK], rows);
}
