import type { ComponentChildren, JSX } from "preact";
import { Badge } from "../parts.tsx";
import { Text } from "../text.tsx";

interface Props {
  title: string;
  /** The id that the agent quotes. */
  id?: string;
  badges?: (string | false | undefined)[];
  /** Who, where and when. */
  children?: ComponentChildren;
}

/** The top of a call or a change set, wherever one is shown. */
export function SetHeading({ title, id, badges = [], children }: Props): JSX.Element {
  return (
    <header>
      <h1>
        <Text>{title}</Text>
      </h1>
      {badges.length > 0 && (
        <p class="facts">
          {badges.map((word) => word && <Badge key={word}>{word}</Badge>)}
          <span class="muted">{children}</span>
          <code class="id muted">{id}</code>
        </p>
      )}
    </header>
  );
}
