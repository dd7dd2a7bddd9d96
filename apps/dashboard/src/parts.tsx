import { stringifyJson } from "@hubward/core/exact-json";
import type { ComponentChildren, JSX } from "preact";

const UNSEEN = /((?:(?![\t\n]|\r\n)[\p{Cc}\p{Default_Ignorable_Code_Point}\p{Zl}\p{Zp}])+)/u;

/** Other people's text. Characters that would hide or reorder it are shown by their numbers. */
export function Text({ children = "" }: { children?: string }): JSX.Element {
  const spell = (run: string): string =>
    Array.from(run, (one) => `U+${one.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`).join(" ");
  return (
    <bdi>
      {children
        .split(UNSEEN)
        .map((part, index) => (index % 2 === 0 ? part : <mark title="Invisible characters">{spell(part)}</mark>))}
    </bdi>
  );
}

const CHUNK_LINES = 200;

/** Long text in chunks, which the browser lays out only near the screen. All of it can still be found and copied. */
export function Lines({
  of: lines,
  children: show,
}: {
  of: string[];
  children: (lines: string[]) => ComponentChildren;
}): JSX.Element {
  const chunks = Array.from({ length: Math.ceil(lines.length / CHUNK_LINES) }, (_, index) =>
    lines.slice(index * CHUNK_LINES, (index + 1) * CHUNK_LINES),
  );
  return (
    <>
      {chunks.map((chunk, index) => (
        <div key={index} class={index > 0 ? "chunk" : undefined} style={{ "--lines": chunk.length }}>
          {show(chunk)}
        </div>
      ))}
    </>
  );
}

const TONES = {
  good: ["allow", "allowed", "approved", "visible", "written", "done"],
  warn: [
    "pending",
    "review",
    "review_required",
    "observed",
    "risky",
    "warning",
    "held",
    "public",
    "unknown",
    "partly_written",
    "proposed",
    "sent",
  ],
  bad: ["block", "refused", "denied", "failed", "not_written", "destructive", "error", "cannot_be_undone"],
  info: ["write", "dashboard_only", "changed", "undone"],
};

export function toneOf(word: string): string {
  return Object.entries(TONES).find(([, words]) => words.includes(word))?.[0] ?? "";
}

export function Badge({ children: word, count }: { children: string; count?: number }): JSX.Element {
  return (
    <span class={`badge ${toneOf(word)}`}>
      {count !== undefined && `${count} `}
      {word.replaceAll("_", " ")}
    </span>
  );
}

/** The page of what was written, under its own address so that the reader sees where it leads. */
export function Link({ to: address }: { to: string }): JSX.Element {
  return (
    <a class="link" href={address} target="_blank" rel="noreferrer">
      <Text>{address}</Text>
    </a>
  );
}

/** A JSON value, whole. Text is shown as it would be read, and anything else in the colour of code. */
export function Value({ of: value }: { of: unknown }): JSX.Element {
  if (typeof value === "string" && value.trim() !== "") {
    return value.includes("\n") ? (
      <div class="string block">
        <Lines of={value.split(/(?<=\n)/)}>{(lines) => <Text>{lines.join("")}</Text>}</Lines>
      </div>
    ) : (
      <span class="string">
        <Text>{value}</Text>
      </span>
    );
  }
  const members: [string, unknown][] = typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (members.length === 0)
    return (
      <code class="literal">
        <Text>{stringifyJson(value)}</Text>
      </code>
    );
  if (Array.isArray(value)) {
    return (
      <ul class="items">
        {members.map(([index, item]) => (
          <li key={index}>
            <Value of={item} />
          </li>
        ))}
      </ul>
    );
  }
  return (
    <dl class="members">
      {members.map(([name, member]) => (
        <div key={name}>
          <dt>
            <Text>{name}</Text>
          </dt>
          <dd>
            <Value of={member} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

const RELATIVE = new Intl.RelativeTimeFormat("en");

export function Ago({ time }: { time: string }): JSX.Element {
  const minutes = Math.round((Date.parse(time) - Date.now()) / 60_000);
  const hours = Math.round(minutes / 60);
  const longer = Math.abs(hours) < 48 ? RELATIVE.format(hours, "hour") : RELATIVE.format(Math.round(hours / 24), "day");
  const words = Math.abs(minutes) < 90 ? RELATIVE.format(minutes, "minute") : longer;
  return (
    <time dateTime={time} title={new Date(time).toLocaleString()}>
      {minutes === 0 ? "just now" : words}
    </time>
  );
}

export function Empty({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="empty card">
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

export function NoProxy(): JSX.Element {
  return (
    <Empty title="No proxy is running">
      Start <code>hubward proxy</code> with the same store, and it appears here.
    </Empty>
  );
}
