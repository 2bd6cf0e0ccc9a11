import { useLayoutEffect, useRef } from "preact/hooks";

/** Do what a page load would: set the title, and start reading from the heading. */
export function useArrival(title?: string) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = title ? `${title} – Fourdeal` : "Fourdeal";
    heading.current?.focus();
    scrollTo(0, 0);
  }, [title]);
  return heading;
}
