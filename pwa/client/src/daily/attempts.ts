/** The server's word on each Daily game: whether it is ranked, why, and where it stands. */

import type { GameRecord, Transaction } from "../device/records";
import { isUnsent } from "../sync/push";
import { usePolling } from "../ui/usePolling";
import { askAndKeep, useShelves } from "./shelf";

export interface Attempt {
  game: string;
  ranked: boolean;
  status: string;
  words: string;
  /** Absent from one that an older version kept. */
  allows_aids?: boolean;
  finished: boolean;
  points: number | null;
  rank: number | null;
  percentage: number | null;
  field: number | null;
}

/** The server takes at most 100 ids, and a proxy may want a shorter address than they make. */
const BATCH = 50;

export const isOnBoard = (attempt?: Attempt) =>
  attempt?.status === "checking" || attempt?.status === "verified";

export const readAttempt = (shelves: Transaction, game: string) =>
  shelves.get("values", `attempt ${game}`) as Promise<Attempt | undefined>;

export const keepAttempts = (shelves: Transaction, attempts: Attempt[]) =>
  Promise.all(attempts.map((each) => shelves.put("values", `attempt ${each.game}`, each)));

/** Returns whether any is still to be counted or checked. */
async function fetchAttempts(games: GameRecord[]): Promise<boolean> {
  const attempts = [];
  for (let start = 0; start < games.length; start += BATCH) {
    const query = games.slice(start, start + BATCH).map(({ id }) => `game=${id}`);
    const { results } = await askAndKeep<{ results: Attempt[] }>(
      `/attempts?${query.join("&")}`,
      (shelves, page) => keepAttempts(shelves, page.results),
    );
    attempts.push(...results);
  }
  return attempts.some((each) => each.status === "checking" || (isOnBoard(each) && !each.rank));
}

/** By game, as last heard. They are asked for again whenever a push may have changed one. */
export function useAttempts(games: GameRecord[]): Map<string, Attempt | undefined> {
  const dailies = games.filter((game) => game.setup.daily);
  const known = useShelves(
    (shelves) =>
      Promise.all(dailies.map(async ({ id }) => [id, await readAttempt(shelves, id)] as const)),
    dailies.map(({ id }) => id).join(),
  );
  const attempts = new Map(known);
  const sent = dailies.filter((game) => game.synced !== null);
  const progress = sent.map((game) => [
    game.id,
    game.summary.deal_number,
    game.summary.finished && !isUnsent(game),
    attempts.get(game.id)?.status === "waiting" && game.synced,
  ]);
  usePolling(() => fetchAttempts(sent), [progress.join()]);
  return attempts;
}
