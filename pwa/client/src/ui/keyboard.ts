import { useLayoutEffect } from "preact/hooks";

const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

let usingKeyboard = false;
addEventListener("keydown", () => (usingKeyboard = true), true);
addEventListener("pointerdown", () => (usingKeyboard = false), true);

/** A key handler with which the arrows go round the buttons of a group. */
export function arrowKeys(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const group = event.currentTarget as HTMLElement;
  const buttons = [...group.querySelectorAll<HTMLElement>("button:enabled")];
  const next = buttons.indexOf(event.target as HTMLElement) + step;
  buttons.at(next % buttons.length)?.focus();
}

/**
 * Whenever `cue` changes, bring a keyboard player to the control that is wanted next, marked
 * `data-next`. Touch users are left alone: moving their focus would cut a screen reader short.
 */
export function useFocusOnNext(cue: unknown): void {
  useLayoutEffect(() => {
    if (usingKeyboard && !document.querySelector("dialog[open]")) {
      document.querySelector<HTMLElement>("[data-next=true]")?.focus();
    }
  }, [cue]);
}
