import type { ComponentChildren, JSX } from "preact";
import type { Fetched } from "./api.ts";
import { Text } from "./text.tsx";

interface EmptyProps {
  title: string;
  /** It stands in for all of the page, and so has its heading. */
  isPage?: boolean;
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Empty({ title, isPage, action, children }: EmptyProps): JSX.Element {
  return (
    <div class="empty card">
      {isPage ? <h1>{title}</h1> : <h2>{title}</h2>}
      <p>{children}</p>
      {action}
    </div>
  );
}

interface AwaitedProps {
  /** As it stands in a sentence, such as "the call". */
  what: string;
  of: Pick<Fetched<unknown>, "error" | "retry">;
  /** The title for a thing that does not exist. */
  missing?: string;
  isPage?: boolean;
}

/** Stands where something has not come yet, or has failed to. */
export function Awaited({ what, of: { error, retry }, missing, isPage }: AwaitedProps): JSX.Element {
  if (!error) return <p class="empty loading muted">Loading {what}…</p>;
  const isMissing = missing !== undefined && error.status === 404;
  return (
    <Empty
      title={isMissing ? missing : `Could not load ${what}`}
      isPage={isPage}
      action={!isMissing && <button onClick={retry}>Try again</button>}
    >
      <Text>{error.message}</Text>
    </Empty>
  );
}

/** Stands above what could not be brought up to date. */
export function Outdated({ of: { error, retry } }: Pick<AwaitedProps, "of">): JSX.Element | null {
  if (!error) return null;
  return (
    <p class="notice bad outdated" role="alert">
      <span>
        <Text>{error.message}</Text> What you see may be out of date.
      </span>
      <button onClick={retry}>Try again</button>
    </p>
  );
}

export function NoProxy(): JSX.Element {
  return (
    <Empty title="No proxy is running">
      Start <code>hubward proxy</code> with the same store, and it appears here.
    </Empty>
  );
}
