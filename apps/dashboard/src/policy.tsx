import type { ShownPolicy } from "@hubward/proxy/dashboard";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useApi } from "./api.ts";
import { Badge } from "./parts.tsx";
import { useQuery, withQuery } from "./routes.ts";
import { Awaited, NoProxy } from "./states.tsx";
import { Lines, Sentence, Text } from "./text.tsx";

const EVERY_MS = 1000;

type Diagnostic = ShownPolicy["diagnostics"][number];

export function PolicyPage(): JSX.Element {
  const fetched = useApi<ShownPolicy[]>("policies", undefined, EVERY_MS);
  const { data: policies } = fetched;
  const [{ line }] = useQuery();
  const hasLoaded = policies !== undefined;
  useLayoutEffect(
    () => document.querySelector(".source .named")?.scrollIntoView({ block: "center" }),
    [line, hasLoaded],
  );
  return (
    <>
      <div class="toolbar">
        <h1>Policy</h1>
        <a class="link" href={`#${withQuery("/activity", { result: "changed", search: "The policy was edited" })}`}>
          Its edits
        </a>
      </div>
      {!policies && <Awaited what="the policy" of={fetched} />}
      {policies?.length === 0 && <NoProxy />}
      {policies?.map((policy, index) => (
        <Policy key={index} {...policy} named={Number(line)} />
      ))}
    </>
  );
}

function Policy({
  file,
  version,
  text,
  diagnostics,
  edit,
  servers,
  named,
}: ShownPolicy & { named: number }): JSX.Element {
  return (
    <>
      {edit && (
        <section class="card" aria-label={`The edit of ${file}`}>
          <p class="notice bad" role="alert">
            <span>
              <strong>
                <Text>{file}</Text> has an edit that does not load.
              </strong>{" "}
              The policy below it is still in force.
            </span>
          </p>
          <Source text={edit.text} diagnostics={edit.faults.map((fault) => ({ ...fault, severity: "error" }))} />
        </section>
      )}
      <section class="card">
        <header>
          <h2>
            In force for <Text>{servers.join(", ")}</Text>
          </h2>
          <span class="muted">
            <Text>{file}</Text> · version <code>{version}</code>
          </span>
        </header>
        <Source text={text} diagnostics={diagnostics} named={named} />
      </section>
    </>
  );
}

/** A file with each of its faults under the line that it is about. */
function Source({
  text,
  diagnostics,
  named,
}: {
  text?: string;
  diagnostics: Diagnostic[];
  named?: number;
}): JSX.Element {
  // It is fetched every second, and a long one must not be drawn that often.
  return useMemo(() => {
    const lines =
      text
        ?.replace(/^\uFEFF/, "")
        .trimEnd()
        .split(/\r?\n/) ?? [];
    // A fault at the end of the file may be on a blank line.
    const at = (number: number): Diagnostic[] =>
      diagnostics.filter(({ line = 0 }) => Math.min(line, lines.length) === number);
    const toLine = (line: string, number: number): JSX.Element => (
      <div key={number} class={`${at(number)[0]?.severity ?? ""} ${number === named ? "named" : ""}`}>
        <div class={/^\s*#/.test(line) ? "row muted" : "row"} data-after={number}>
          <Text>{line}</Text>
        </div>
        {at(number).map(toFault)}
      </div>
    );
    return (
      <div class="source">
        {at(0).map(toFault)}
        <Lines of={lines}>{(some, start) => some.map((line, index) => toLine(line, start + index + 1))}</Lines>
      </div>
    );
  }, [text, JSON.stringify(diagnostics), named]);
}

function toFault({ severity, cause }: Diagnostic, key: number): JSX.Element {
  return (
    <p key={key} class="diagnostic">
      <Badge>{severity}</Badge> <Sentence>{cause}</Sentence>
    </p>
  );
}
