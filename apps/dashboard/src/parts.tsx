import { stringifyJson } from "@hubward/core/exact-json";
import type { ComponentChildren, JSX } from "preact";
import { Lines, Text } from "./text.tsx";

const TONES = {
  good: ["allow", "allowed", "approved", "visible", "written", "done", "success"],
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
  bad: [
    "block",
    "refused",
    "denied",
    "failed",
    "not_written",
    "destructive",
    "error",
    "cannot_be_undone",
    "failure",
    "could_leak",
  ],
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

/** A page elsewhere, by default under its own address. What is no web address stays text. */
export function Link({ to, children }: { to: unknown; children?: ComponentChildren }): JSX.Element {
  if (typeof to !== "string" || !/^https?:\/\//i.test(to)) return <>{children}</>;
  return (
    <a class="link" href={to} title={to} target="_blank" rel="noreferrer">
      {children ?? <Text>{to}</Text>}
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
