import type { View } from "@hubward/compose";
import type { AppEventMap } from "@modelcontextprotocol/ext-apps";
import type { JSX } from "preact";
import { toneOf, Value } from "../parts.tsx";
import { SetHeading } from "../sets/heading.tsx";
import { STANDINGS } from "../sets/standing.ts";
import { LeftAsItIs, Steps } from "../sets/steps.tsx";
import { Sentence } from "../text.tsx";

export function Result({ of: { _meta, content } }: { of: AppEventMap["toolresult"] }): JSX.Element {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the server that has sent this page has made it too
  const view = _meta?.["hubward/view"] as View | undefined;
  const answer = parse(content.find((block) => block.type === "text")?.text ?? "");
  if (!view) {
    return (
      <div class="answer">
        <Value of={answer} />
      </div>
    );
  }
  const { id, summary, state, approval, reason, not_undone, isAbridged } = view;
  const [word, explanation] = STANDINGS[state];
  const isWaiting = state === "proposed" || state === "approved";
  const steps = view.steps.map((step) =>
    isWaiting && step.status === "pending" ? { ...step, status: undefined } : step,
  );
  const next = approval ? "It waits for a reviewer." : "To go ahead, tell the agent.";
  const cut = isAbridged && `It is too long to show whole here: \`hubward changes show ${id}\` prints it.`;
  const notice = [explanation, state === "proposed" && next, reason, cut].filter(Boolean).join(" ");
  return (
    <article class="detail">
      <SetHeading title={summary} id={id} badges={[word]} />
      {notice && (
        <p class={`notice ${toneOf(word)}`} role="status">
          <Sentence>{notice}</Sentence>
        </p>
      )}
      <LeftAsItIs entries={not_undone} />
      <Steps steps={steps} />
    </article>
  );
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
