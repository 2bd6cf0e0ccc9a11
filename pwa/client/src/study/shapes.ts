/** What `games/table/jobs.py` and `reviewing.py` answer. */

import type { Board, Contract, Hand, MadeCall, Play, Result, ScoredDeal, Seat } from "../view";

/** One deal with all that is known of it. Only Python reads the rest. */
export interface Study {
  deal: string;
  /** From North. Empty for a deal that South played with robots. */
  players?: string[];
  made_up?: boolean;
}

export type FinishedDeal = ScoredDeal & { study: Study };

/** The table before a move, or after the last. */
export interface Step {
  turn: Seat | null;
  move: string | null;
  /** Whether a person made the move. */
  own: boolean;
  play: Play | null;
}

export interface Outline extends Pick<Board, "dealer" | "vulnerable" | "calls"> {
  hands: Hand[];
  contract: Contract | null;
  result: Result | null;
  passed_out: boolean;
  steps: Step[];
}

export interface Mark {
  tricks: Record<string, number>;
  cost: number;
}

export interface Opinion {
  move: string;
  meaning?: string;
  /** For a card that cost a trick: whether the robot's costs less. */
  better?: boolean;
}

/** It fills up part by part. Marks and opinions go by the move's place. */
export interface Findings {
  outline?: Outline;
  marks?: Partial<Record<number, Mark>>;
  marked?: boolean;
  opinions?: Partial<Record<number, Opinion>>;
  makeable?: Record<Seat, Record<string, number>>;
  par?: { score: number; results: Result[] };
  robots?: { calls: MadeCall[]; result: Result | null; score: number };
}

export interface ListedBoard {
  board: string;
  event: string;
  room: string;
  study?: Study;
  summary?: string;
  warnings?: string[];
  error?: string;
}

export interface Tally {
  declared: boolean;
  made: boolean;
  game: boolean;
  slam: boolean;
  given_away: number;
}

/** A game's id, and a place among its deals. */
export interface Played {
  game: string;
  deal: number;
}
