import type { Review } from "@hubward/proxy/dashboard";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSettled } from "../hooks.ts";
import { Ago, Badge, Text } from "../parts.tsx";

interface Props {
  title: string;
  reviews: Review[];
  /** How many rows come before these. */
  above: number;
  /** The open call. */
  id: string | undefined;
}

export function Queue({ title, reviews, above, id }: Props): JSX.Element | null {
  if (reviews.length === 0) return null;
  return (
    <nav aria-label={title}>
      <h3>{title}</h3>
      <div class="card">
        {reviews.map((review, index) => (
          <Row key={review.id} review={review} position={above + index} isOpen={review.id === id} />
        ))}
      </div>
    </nav>
  );
}

function Row({ review, position, isOpen }: { review: Review; position: number; isOpen: boolean }): JSX.Element {
  const isSettled = useSettled(position);
  const link = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => {
    // On a narrow screen the list has no scroll bar of its own, and the page would move instead.
    const list = link.current?.closest("aside");
    if (isOpen && list && list.scrollHeight > list.clientHeight) link.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  return (
    <a
      ref={link}
      href={`#reviews/${review.id}`}
      aria-current={isOpen}
      aria-disabled={!isSettled}
      onClick={(event) => (!isSettled || event.detail > 1) && event.preventDefault()}
    >
      <span class="spread">
        <code>
          <Text>{review.tool}</Text>
        </code>
        {review.state !== "pending" && <Badge>{review.result}</Badge>}
      </span>
      <span class="clipped">
        <Text>{review.summary}</Text>
      </span>
      <small class="muted">
        <Text>{review.caller}</Text> · <Ago time={review.created_at} />
      </small>
    </a>
  );
}
