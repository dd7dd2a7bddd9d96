import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useSettled } from "./hooks.ts";
import { currentId, go } from "./routes.ts";

/** As in pages.css. */
const NARROW = "(width < 860px)";

interface Props {
  title: string;
  path: string;
  /** What is open, and what to open if nothing is. */
  id: string | undefined;
  first: string | undefined;
  list: ComponentChildren;
  children: ComponentChildren;
}

/** A list beside what is open in it. A phone shows one of the two at a time. */
export function Split({ title, path, id, first, list, children }: Props): JSX.Element {
  // What is open is named in the address, so the list can change without something else sliding under a button.
  useEffect(() => {
    const isStillHere = location.hash.includes(path.slice(1)) && !currentId();
    if (first && isStillHere && !matchMedia(NARROW).matches) go(`${path}/${first}`, { replace: true });
  }, [path, id, first]);
  useLayoutEffect(() => scrollTo(0, 0), [id]);
  return (
    <div class={id ? "split open" : "split"}>
      {id ? (
        <a class="back" href={`#${path}`}>
          All {title.toLowerCase()}
        </a>
      ) : (
        <h1>{title}</h1>
      )}
      {list && <aside>{list}</aside>}
      {children && <div class="opened">{children}</div>}
    </div>
  );
}

interface RowProps {
  to: string;
  /** Its place in the whole list. A row that has just moved takes no click, which was aimed at another. */
  position: number;
  isOpen: boolean;
  children: ComponentChildren;
}

export function ListRow({ to, position, isOpen, children }: RowProps): JSX.Element {
  const isSettled = useSettled(position);
  const link = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => {
    // Unless the list has a scroll bar of its own, the page would move instead.
    const list = link.current?.closest("aside");
    if (isOpen && list && list.scrollHeight > list.clientHeight) link.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  return (
    <a
      ref={link}
      href={`#${to}`}
      aria-current={isOpen}
      aria-disabled={!isSettled}
      onClick={(event) => (!isSettled || event.detail > 1) && event.preventDefault()}
    >
      {children}
    </a>
  );
}
