import { type Fold, numberOf } from "@hubward/core/outline";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Diff } from "../diff/diff.tsx";
import { Badge, Link } from "../parts.tsx";
import { Text } from "../text.tsx";
import { Contents, Notes } from "./contents.tsx";
import { Gist } from "./gist.tsx";
import { CheckList } from "./pull-code.tsx";
import { type Sheet, spellReferences, statusOf, type Step, tally } from "./step.ts";

/** A longer diff would push the other steps out of sight, so it waits to be opened. */
const INLINE_DIFF_LINES = 30;

export function StepRow({ step, sheet, isInFold }: { step: Step; sheet: Sheet; isInFold?: boolean }): JSX.Element {
  const { id, position, summary, effect, target, change, related, concern, link } = step;
  const [isOpen, toggle] = useOpen(sheet);
  const leftOut = sheet.leftOut.get(id);
  const [status, reason = step.reason] = [statusOf(step), leftOut];
  const code = sheet.code?.[id];
  const diff = change.diff ?? code?.diff;
  const lines = diff?.split("\n").length ?? 0;
  const spell = (text: string): string => spellReferences(text, step, sheet.positions);
  return (
    <li class={leftOut === undefined ? "step" : "step struck"} aria-label={`Step ${position}`}>
      <Heading mark={position} isOpen={isOpen} toggle={toggle} action={<Strike ids={[id]} sheet={sheet} />}>
        <span class="summary">
          <Text>{spell(summary)}</Text>{" "}
          {typeof target?.title === "string" && (
            <span class="muted">
              <Text>{target.title}</Text>
            </span>
          )}
        </span>
        {effect !== "write" && <Badge>{effect}</Badge>}
        {(status ?? (step.unchanged && "unchanged")) && <Badge>{status ?? "unchanged"}</Badge>}
      </Heading>
      <div class="under">
        {reason && (
          <p class="reason">
            <Text>{reason}</Text>
          </p>
        )}
        {leftOut === undefined && !isInFold && <Notes preview={{ ...step }} />}
        <Link to={link} />
        {!link && !isOpen && effect !== "write" && <Link to={target?.html_url} />}
        {isOpen ? (
          <>
            {step.isFromArguments && (
              <p class="muted">An earlier step makes its target, so only its arguments are known.</p>
            )}
            <Contents
              preview={{ target, related, change, why_it_needs_a_person: concern }}
              args={step.arguments}
              pins={step.pins}
              code={code}
              more={{ step: id, tool: step.tool }}
            />
          </>
        ) : (
          leftOut === undefined && (
            <>
              <Gist {...(Object.keys(change).length > 0 ? change : { after: step.arguments })} spell={spell} />
              {code?.checks && <CheckList {...code.checks} />}
              {diff && lines <= INLINE_DIFF_LINES && !isInFold && <Diff text={diff} />}
              {diff && (lines > INLINE_DIFF_LINES || isInFold) && (
                <button class="plain" onClick={toggle}>
                  Show its diff of {lines} lines
                </button>
              )}
            </>
          )
        )}
      </div>
    </li>
  );
}

export function FoldRow({ fold: { summary, steps, shared }, sheet }: { fold: Fold; sheet: Sheet }): JSX.Element {
  const [isOpen, toggle] = useOpen(sheet);
  const all: Step[] = steps;
  const kept = all.filter(({ id }) => !sheet.leftOut.has(id));
  const [{ effect, irreversible, undo_leaves }] = steps;
  const warnings = kept.flatMap((step) => step.warnings.map((warning) => `${numberOf(step)}: ${warning}`));
  const ids = steps.map(({ id }) => id);
  return (
    <li class={kept.length > 0 ? "step" : "step struck"} aria-label={summary}>
      <Heading mark={`${steps.length}×`} isOpen={isOpen} toggle={toggle} action={<Strike ids={ids} sheet={sheet} />}>
        <span class="summary">
          <Text>{summary}</Text>
        </span>
        {effect !== "write" && <Badge>{effect}</Badge>}
        {kept.length < steps.length && <span class="badge bad">{steps.length - kept.length} struck out</span>}
        <Tally of={kept} />
      </Heading>
      <div class="under">
        {kept.length > 0 && <Notes preview={{ warnings, irreversible, undo_leaves }} />}
        <Gist after={shared} spell={(text) => spellReferences(text, steps[0], sheet.positions)} />
        {!isOpen && (
          <p class="targets muted">
            {all.map((step) => (
              <span
                key={step.id}
                title={step.reason}
                class={sheet.leftOut.has(step.id) || step.status === "skipped" ? "gone" : undefined}
              >
                <Text>{numberOf(step)}</Text>{" "}
              </span>
            ))}
          </p>
        )}
        {isOpen && (
          <ul class="steps">
            {all.map((step) => (
              <StepRow key={step.id} step={step} sheet={sheet} isInFold />
            ))}
          </ul>
        )}
      </div>
    </li>
  );
}

export function Tally({ of: steps }: { of: Step[] }): JSX.Element {
  return (
    <>
      {tally(steps).map(([status, count]) => (
        <Badge key={status} count={count}>
          {status}
        </Badge>
      ))}
    </>
  );
}

function useOpen({ isAllOpen }: Sheet): [boolean, () => void] {
  const [isOpen, setOpen] = useState(isAllOpen);
  useLayoutEffect(() => setOpen(isAllOpen), [isAllOpen]);
  return [isOpen, () => setOpen(!isOpen)];
}

interface HeadingProps {
  mark: string | number;
  isOpen: boolean;
  toggle: () => void;
  action: ComponentChildren;
  children: ComponentChildren;
}

function Heading({ mark, isOpen, toggle, action, children }: HeadingProps): JSX.Element {
  return (
    <div class="head">
      <button class="opener" aria-expanded={isOpen} onClick={toggle}>
        <span class="position">{mark}</span>
        <span class="title">{children}</span>
      </button>
      {action}
    </div>
  );
}

function Strike({ ids, sheet: { striking, leftOut } }: { ids: string[]; sheet: Sheet }): JSX.Element | null {
  const isStruck = ids.every((id) => leftOut.has(id));
  // A dependant comes back with the step that it needs.
  if (!striking || (isStruck && !ids.some((id) => striking.struck.has(id)))) return null;
  const all = ids.length > 1 ? " all" : "";
  return (
    <button class="strike" onClick={({ detail: clicks }) => clicks <= 1 && striking.set(ids, !isStruck)}>
      {isStruck ? `Put${all} back` : `Strike${all} out`}
    </button>
  );
}
