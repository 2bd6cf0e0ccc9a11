/** Ranked or practice, and why: the server's word where it is current, and else the device's. */

import { sync } from "../app";
import type { GameRecord } from "../device/records";
import { useStore } from "../store";
import { type Attempt, useAttempts } from "./attempts";

export interface Ranking {
  label: "Ranked" | "Practice" | "Pending";
  why: string;
  /** The place on the board, once it has been counted. */
  place?: string;
  /** Whether it never was ranked and never can be, so that hints and undo are allowed. */
  free?: boolean;
}

const UNCONFIRMED =
  "The ranking is not yet confirmed. This game is ranked if it is your first on these deals, " +
  "and reaches the server before the board closes.";
const UNSENT = "Your ranked attempt is over. It must reach the server before the board closes.";

export const percent = (percentage: number) => `${Math.round(percentage)}%`;

export function rankingOf(
  game: GameRecord | undefined,
  attempt: Attempt | undefined,
  offline: boolean,
): Ranking {
  // All that the server can say of these two is that they were started as practice.
  if (game?.setup.origin) {
    return {
      label: "Practice",
      why: "Practice: this is a second line of another game.",
      free: true,
    };
  }
  if (game?.setup.practice) {
    return {
      label: "Practice",
      why: "Practice: only your first game on these deals counts.",
      free: true,
    };
  }
  if (!attempt || (offline && attempt.status === "waiting")) {
    return { label: "Pending", why: UNCONFIRMED };
  }
  const { ranked, words, finished, rank, field, percentage } = attempt;
  if (!ranked) return { label: "Practice", why: words, free: attempt.allows_aids };
  if (game?.summary.finished && !finished && attempt.status !== "unfinished") {
    return { label: "Pending", why: UNSENT };
  }
  if (!rank || !field || percentage === null) return { label: "Ranked", why: words };
  const place = `${percent(percentage)}, rank ${rank.toLocaleString()} of ${field.toLocaleString()}`;
  return { label: "Ranked", why: words, place };
}

export const useIsOffline = () => Boolean(useStore(sync).failure);

/** Undefined for a game that is not a Daily. */
export function useRankings(games: GameRecord[]): (Ranking | undefined)[] {
  const [attempts, offline] = [useAttempts(games), useIsOffline()];
  return games.map((game) =>
    game.setup.daily ? rankingOf(game, attempts.get(game.id), offline) : undefined,
  );
}
