import type { PullCode } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { Diff } from "../diff/diff.tsx";
import { Badge, Link, Value } from "../parts.tsx";
import { Sentence, Text } from "../text.tsx";
import { PullRequestCode } from "./pull-code.tsx";
import { abbreviate, isSha } from "./sha.ts";

/** The members of a preview that other parts of the page show. */
const SHOWN_ELSEWHERE = new Set([
  "summary",
  "effect",
  "repository",
  "public",
  "pins",
  "warnings",
  "irreversible",
  "undo_leaves",
  "code",
]);
/** Members whose value is something that people will read. */
const PROSE = new Set(["body", "message", "commit_message"]);

type Members = Record<string, unknown>;

export function membersOf(value: unknown): Members {
  return typeof value === "object" ? { ...value } : {};
}

/** What must be read before a write is agreed to, and so is never folded away. */
export function Notes({ preview }: { preview: Members }): JSX.Element {
  const { warnings = [], irreversible, undo_leaves } = preview;
  const notes = [
    ...[warnings].flat().map((warning) => ["warning", warning] as const),
    ["cannot_be_undone", irreversible] as const,
    ["if_undone", undo_leaves] as const,
  ];
  return (
    <>
      {notes.map(
        ([kind, text], index) =>
          text !== undefined && (
            <div key={index} class="note">
              <Badge>{kind}</Badge> {typeof text === "string" ? <Sentence>{text}</Sentence> : <Value of={text} />}
            </div>
          ),
      )}
    </>
  );
}

interface Props {
  preview: Members;
  args: unknown;
  pins?: unknown;
  code?: PullCode;
  /** Joins the arguments and the pins. */
  more?: Members;
  /** What could leak must be read as it is sent, and a diff leaves out a binary file. */
  isRawOpen?: boolean;
}

/** All that a call would do: what and where, then the code. Only what repeats that, in raw form, is folded away. */
export function Contents({ preview, args, pins, code, more, isRawOpen }: Props): JSX.Element {
  const { target, related, change, ...others } = preview;
  const { diff, before, after, ...otherChanges } = typeof change === "object" ? membersOf(change) : { change };
  const rest = Object.entries({ ...others, ...otherChanges }).filter(
    ([name, value]) => value !== undefined && !SHOWN_ELSEWHERE.has(name),
  );
  // Another server gives no preview, and then the arguments are all that there is to go by.
  const hasChange = Boolean(diff) || Object.keys(membersOf(after)).length > 0;
  return (
    <div class="contents">
      <Target of={membersOf(target)} />
      <Fields before={membersOf(before)} after={membersOf(after)} />
      {!hasChange && <Section title="Arguments" value={args} />}
      <Section title="Also touches" value={related} />
      <Section title="Also in the preview" value={Object.fromEntries(rest)} />
      {typeof diff === "string" ? diff !== "" && <Diff text={diff} /> : <Section title="Diff" value={diff} />}
      {code && <PullRequestCode code={code} url={membersOf(target).html_url} />}
      {[hasChange && args, target, pins, more].some((part) => Object.keys(membersOf(part)).length > 0) && (
        <details class="raw" open={isRawOpen}>
          <summary>{hasChange ? "Raw arguments and versions" : "Versions"}</summary>
          {hasChange && <Section title="Arguments" value={args} />}
          <Section title="Target, as it was when asked" value={target} />
          <Section title="Runs only while these hold" value={pins} />
          <Section title="In its set" value={more} />
        </details>
      )}
    </div>
  );
}

/** What is acted on, as the top of its page on GitHub has it. */
function Target({ of: { title, number, html_url, ...others } }: { of: Members }): JSX.Element | null {
  const facts = Object.entries(others).filter(([, value]) => value != null && !isSha(value));
  const name = [title, typeof number === "number" && `#${number}`].filter((part) => typeof part === "string").join(" ");
  if (name === "" && html_url === undefined && facts.length === 0) return null;
  const isBranch = name === "" && "branch" in others;
  return (
    <div class="target" role="group" aria-label="Target">
      {!isBranch && <Link to={html_url}>{name ? <Text>{name}</Text> : undefined}</Link>}
      <div class="gist">
        {facts.map(([fact, value]) => (
          <div key={fact}>
            <Text>{inWords(fact)}</Text>{" "}
            <Link to={isBranch && fact === "branch" && html_url}>
              <Value of={value} />
            </Link>
          </div>
        ))}
      </div>
    </div>
  );
}

/** What is set, and what that replaces. */
function Fields({ before, after }: { before: Members; after: Members }): JSX.Element | null {
  const names = Object.keys({ ...before, ...after });
  if (names.length === 0) return null;
  return (
    <div class="section" role="group" aria-label="Change">
      <dl class="members fields">
        {names.map((name) => (
          <div key={name}>
            <dt>
              <Text>{inWords(name)}</Text>
            </dt>
            <dd class={PROSE.has(name) ? "prose" : undefined}>
              {name in before && <Field name={name} value={before[name]} isOld={name in after} />}
              {name in before && name in after && <span class="muted">→</span>}
              {name in after && <Field name={name} value={after[name]} />}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Field({ name, value, isOld }: { name: string; value: unknown; isOld?: boolean }): JSX.Element {
  const isNone = value === null || (Array.isArray(value) && value.length === 0);
  return <div class={isOld ? "muted" : undefined}>{isNone ? <i>none</i> : <Value of={abbreviate(name, value)} />}</div>;
}

function inWords(name: string): string {
  return name.replaceAll("_", " ");
}

function Section({ title, value = {} }: { title: string; value: unknown }): JSX.Element | null {
  if (typeof value === "object" && Object.keys(value ?? {}).length === 0) return null;
  return (
    <div class="section" role="group" aria-label={title}>
      <p class="label">{title}</p>
      <Value of={value} />
    </div>
  );
}
