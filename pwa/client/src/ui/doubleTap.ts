const SOON_MS = 350;
const NEAR_PX = 20;

/**
 * Drop the second half of every double tap, and the repeats of a held Enter key. By then the
 * screen has often changed, and it would land on whatever card or call had come under the finger.
 */
export function ignoreDoubleTaps(): void {
  let last: MouseEvent | null = null;

  function onClick(click: MouseEvent) {
    // A keyboard's click has no place, and a label clicks its input a second time by itself.
    if (!click.detail || (click.target as Element).closest("label")) return;
    const echoes =
      last &&
      click.timeStamp - last.timeStamp < SOON_MS &&
      Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < NEAR_PX;
    if (echoes) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      last = click;
    }
  }

  function onKey(key: KeyboardEvent) {
    last = null;
    if (key.repeat && key.key === "Enter") key.preventDefault();
  }

  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}
