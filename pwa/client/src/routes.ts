/** Addresses live in the fragment, so that every screen is the one page and Back just works. */

import { Store } from "./store";

const read = () => ({ path: location.hash.slice(2).split("/") });

export const route = new Store(read());
export const gameAddress = (id: string) => `#/game/${id}`;

let hasMoved = false;

addEventListener("hashchange", () => {
  hasMoved = true;
  route.update(read());
});

/** Back, but never out of the app. */
export function goBack(): void {
  if (hasMoved) history.back();
  else location.replace("#/");
}
