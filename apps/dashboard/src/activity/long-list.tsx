import {
  observeWindowOffset,
  observeWindowRect,
  Virtualizer,
  type VirtualizerOptions,
  windowScroll,
} from "@tanstack/virtual-core";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";

const ROW_PIXELS = 41;

interface Props<Item> {
  of: Item[];
  keyOf: (item: Item) => number;
  children: (item: Item) => ComponentChildren;
}

/** A list that scrolls with the page, of which only the rows near the screen exist. */
export function LongList<Item>({ of: items, keyOf, children: show }: Props<Item>): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const scrollMargin = list.current?.offsetTop ?? 0;
  const options: VirtualizerOptions<Window, HTMLDivElement> = {
    count: items.length,
    getItemKey: (index) => (items[index] ? keyOf(items[index]) : index),
    estimateSize: () => ROW_PIXELS,
    overscan: 20,
    scrollMargin,
    initialOffset: () => scrollY,
    getScrollElement: () => window,
    observeElementRect: observeWindowRect,
    observeElementOffset: observeWindowOffset,
    scrollToFn: windowScroll,
    onChange: () => redraw(),
  };
  const [virtualizer] = useState(() => new Virtualizer(options));
  virtualizer.setOptions(options);
  // These two are how the library is tied to a framework for which it has no adapter.
  useLayoutEffect(() => virtualizer._didMount(), [virtualizer]);
  useLayoutEffect(() => virtualizer._willUpdate());

  const shown = virtualizer.getVirtualItems();
  const paddingTop = (shown[0]?.start ?? scrollMargin) - scrollMargin;
  return (
    <div ref={list} style={{ minHeight: virtualizer.getTotalSize(), paddingTop }}>
      {shown.map(({ key, index }) => (
        <div key={key} data-index={index} ref={virtualizer.measureElement}>
          {items[index] && show(items[index])}
        </div>
      ))}
    </div>
  );
}
