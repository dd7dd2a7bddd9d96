import type { Overview } from "@hubward/proxy/dashboard";
import type { ProxyStatus } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { Badge, NoProxy, Text } from "./parts.tsx";

export function PolicyPage({ proxies }: Pick<Overview, "proxies">): JSX.Element {
  if (proxies.length === 0) return <NoProxy />;
  return (
    <>
      <div class="toolbar">
        <h1>Policy</h1>
      </div>
      {proxies.map((proxy, index) => (
        <Policy key={index} {...proxy} />
      ))}
    </>
  );
}

function Policy({ server, mode, policy: { file, version, text, diagnostics, broken } }: ProxyStatus): JSX.Element {
  const flagged = new Map(diagnostics.map(({ line, severity }) => [line, severity]));
  return (
    <section class="card">
      <header>
        <h2>
          <Text>{server}</Text>
        </h2>
        <span class="muted">
          <Text>{file}</Text> · version <code>{version}</code> · {mode}
        </span>
      </header>
      {broken && (
        <p class="notice bad" role="alert">
          <strong>The file has an edit that does not load. The policy below is still in force.</strong>
          <span class="string">
            <Text>{broken}</Text>
          </span>
        </p>
      )}
      {diagnostics.map(({ severity, line, cause }, index) => (
        <p key={index} class="diagnostic">
          <Badge>{severity}</Badge> {line !== undefined && <span class="muted">Line {line}</span>} <Text>{cause}</Text>
        </p>
      ))}
      <ol class="source">
        {text
          .replace(/^\uFEFF/, "")
          .trimEnd()
          .split(/\r?\n/)
          .map((line, index) => (
            <li key={index} class={flagged.get(index + 1) ?? (/^\s*#/.test(line) ? "muted" : undefined)}>
              <Text>{line}</Text>
            </li>
          ))}
      </ol>
    </section>
  );
}
