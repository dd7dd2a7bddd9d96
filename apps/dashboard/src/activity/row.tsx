import type { Activity } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { Badge, Link, Value } from "../parts.tsx";
import { Sentence, Text } from "../text.tsx";
import { PolicyEdit } from "./policy-edit.tsx";

export const COLUMNS = ["Time", "Result", "Tool", "Where", "Caller", "Rule", "Why"];

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "medium", hourCycle: "h23" });
const DAY = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric" });
const DAY_AND_YEAR = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

interface Props {
  activity: Activity;
  isOpen: boolean;
  toggle: () => void;
}

export function Row({ activity, isOpen, toggle }: Props): JSX.Element {
  const { time, result, tool, place, server, caller, rule, code, reviewer, explanation } = activity;
  const date = new Date(time);
  const day = date.getFullYear() === new Date().getFullYear() ? DAY : DAY_AND_YEAR;
  return (
    <details open={isOpen}>
      <summary
        class="line"
        onClick={(event) => {
          event.preventDefault();
          toggle();
        }}
      >
        <time dateTime={time} title={date.toLocaleString()}>
          {day.format(date)} {CLOCK.format(date)}
        </time>
        <span>
          <Badge>{result}</Badge>
        </span>
        <code>
          <Text>{tool}</Text>
        </code>
        <span class={place ? undefined : "muted"}>
          <Text>{place || server}</Text>
        </span>
        <span>
          <Text>{caller}</Text>
        </span>
        <span class="muted">
          <Text>{rule}</Text>
        </span>
        <span class="muted">
          {code && (
            <code class="code">
              <Text>{code}</Text>
            </code>
          )}{" "}
          <Text>{explanation}</Text> <Text>{reviewer && `Reviewed by ${reviewer}.`}</Text>
        </span>
      </summary>
      {isOpen && <Opened {...activity} />}
    </details>
  );
}

/** All that the row has cut short, and then its lines as they were logged. */
function Opened({
  number,
  time,
  caller,
  explanation,
  link,
  change_set,
  repository,
  target,
  event,
  outcome,
}: Activity): JSX.Element {
  const {
    type: _type,
    text,
    previous_text: _before,
    ...logged
  } = { text: undefined, previous_text: undefined, ...event };
  const { type: _outcome, decision: _decision, ...ending } = outcome ?? {};
  const facts = { line: number, time, repository, target, ...logged, outcome: outcome && ending };
  const given = Object.entries(facts).filter(([, value]) => value !== undefined && value !== "");
  const approval = event.type === "change" ? undefined : event.approval;
  return (
    <div class="contents">
      {explanation && <Sentence>{explanation}</Sentence>}
      <p class="links">
        <Link to={link} />
        {change_set && <a href={`#/changes/${encodeURIComponent(change_set)}`}>Change set {change_set}</a>}
        {approval && <a href={`#/reviews/${encodeURIComponent(approval)}`}>Its review</a>}
      </p>
      {text !== undefined && <PolicyEdit line={number} name={caller.replace(/^file:/, "")} text={text} />}
      <div class="section">
        <Value of={Object.fromEntries(given)} />
      </div>
    </div>
  );
}
