import type { Review } from "@hubward/proxy/dashboard";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useKeys } from "../keys.ts";
import { Ago, Badge, Empty, Text } from "../parts.tsx";
import { Detail } from "./detail.tsx";

const MAX_EARLIER = 20;

interface Props {
  reviews: Review[];
  id: string | undefined;
  onChange: () => void;
}

export function ReviewsPage({ reviews, id, onChange }: Props): JSX.Element {
  const waiting = reviews.filter(({ state }) => state === "pending");
  const earlier = reviews
    .filter(({ state }) => state !== "pending")
    .toReversed()
    .slice(0, MAX_EARLIER);
  const listed = [...waiting, ...earlier];
  const open = reviews.find((review) => review.id === id);

  // What is open is named in the address, so the queue can change without another call sliding under the button.
  const first = open ? undefined : waiting[0]?.id;
  useEffect(() => {
    if (first) location.replace(`#reviews/${first}`);
  }, [first]);
  const step = (by: number) => () => {
    const next = listed[listed.findIndex((review) => review === open) + by];
    if (next) location.replace(`#reviews/${next.id}`);
  };
  useKeys({ go: { j: step(1), k: step(-1) } });

  const nothing = (
    <Empty title="Nothing is waiting for you">
      A call that the policy wants reviewed appears here, and runs only once you approve it.
    </Empty>
  );
  if (listed.length === 0) return nothing;
  return (
    <div class="reviews">
      <aside>
        <Queue title="Waiting" reviews={waiting} id={id} />
        <Queue title="Earlier" reviews={earlier} id={id} />
        <p class="keys muted">
          <kbd>j</kbd> <kbd>k</kbd> move · <kbd>1</kbd>–<kbd>4</kbd> pages
          <br />
          <kbd>a</kbd> approve or <kbd>d</kbd> deny, then <kbd>Ctrl</kbd>+<kbd>Enter</kbd>
        </p>
      </aside>
      {open ? <Detail key={open.id} review={open} onChange={onChange} /> : !first && nothing}
    </div>
  );
}

function Queue({ title, reviews, id }: { title: string } & Omit<Props, "onChange">): JSX.Element | null {
  if (reviews.length === 0) return null;
  return (
    <nav aria-label={title}>
      <h3>{title}</h3>
      <div class="card">
        {reviews.map((review) => (
          <a key={review.id} href={`#reviews/${review.id}`} aria-current={review.id === id}>
            <span class="spread">
              <code>
                <Text>{review.tool}</Text>
              </code>
              {review.state !== "pending" && <Badge>{review.state}</Badge>}
            </span>
            <span class="clipped">
              <Text>{review.summary}</Text>
            </span>
            <small class="muted">
              <Text>{review.caller}</Text> · <Ago time={review.created_at} />
            </small>
          </a>
        ))}
      </div>
    </nav>
  );
}
