import type { Review } from "@hubward/proxy/dashboard";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { currentRoute } from "../hooks.ts";
import { useKeys } from "../keys.ts";
import { Empty } from "../parts.tsx";
import { Detail } from "./detail.tsx";
import { Queue } from "./queue.tsx";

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
  const first = id ? undefined : waiting[0];
  useEffect(() => {
    if (!currentRoute()[1]) show(first);
  }, [first]);
  useLayoutEffect(() => scrollTo(0, 0), [id]);

  // A call that is decided while it is open moves down the list, and `j` goes on from where it was.
  const seenWaiting = useRef<string>();
  if (open?.state === "pending") seenWaiting.current = id;
  else if (seenWaiting.current !== id) seenWaiting.current = undefined;
  function step(by: 1 | -1): void {
    const [, from] = currentRoute();
    const isJustDecided = open && open.state !== "pending" && from === seenWaiting.current;
    const onward = isJustDecided && by === 1 && (waiting.find((one) => one.created_at > open.created_at) ?? waiting[0]);
    show(onward || listed[listed.findIndex((review) => review.id === from) + by]);
  }
  useKeys({ go: { j: () => step(1), k: () => step(-1) } });

  const shown = id ? (
    <Detail key={id} id={id} listed={open} onChange={onChange} />
  ) : (
    !first && (
      <Empty title="Nothing is waiting for you">
        A call that the policy wants reviewed appears here, and runs only once you approve it.
      </Empty>
    )
  );
  return (
    <div class="reviews">
      {listed.length > 0 && (
        <aside>
          <Queue title="Waiting" reviews={waiting} above={0} id={id} />
          <Queue title="Earlier" reviews={earlier} above={waiting.length} id={id} />
          <p class="keys muted">
            <kbd>j</kbd> <kbd>k</kbd> move · <kbd>1</kbd>–<kbd>5</kbd> pages
            <br />
            <kbd>a</kbd> approve or <kbd>d</kbd> deny, then <kbd>Ctrl</kbd>+<kbd>Enter</kbd>
          </p>
        </aside>
      )}
      {shown}
    </div>
  );
}

function show(review: Review | undefined): void {
  if (review) location.replace(`#reviews/${review.id}`);
}
