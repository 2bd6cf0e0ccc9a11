import { useLayoutEffect, useRef } from "preact/hooks";

const GLIDE = { duration: 220, easing: "cubic-bezier(.2, .7, .3, 1)" };

/** Glide each card under the returned ref from where it last lay: along a hand, or to the trick. */
export function useCardMotion() {
  const root = useRef<HTMLDivElement>(null);
  const places = useRef(new Map<string | undefined, DOMRect>());

  useLayoutEffect(() => {
    const forget = () => places.current.clear();
    addEventListener("resize", forget);
    return () => removeEventListener("resize", forget);
  }, []);

  useLayoutEffect(() => {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const before = places.current;
    places.current = new Map();
    for (const card of root.current?.querySelectorAll<HTMLElement>("[data-card]") ?? []) {
      const [from, to] = [before.get(card.dataset.card), card.getBoundingClientRect()];
      places.current.set(card.dataset.card, to);
      if (still || !from || (from.x === to.x && from.y === to.y)) continue;
      // Only the face moves, so that the target and its measured place stay true.
      const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
      card.firstElementChild?.animate({ translate, opacity: [1, 1] }, GLIDE);
    }
  });
  return root;
}
