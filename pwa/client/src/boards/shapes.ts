/** The boards, as docs/daily-api.md describes them. */

import type { System } from "../log";
import type { Board, Seat } from "../view";

export interface Row {
  rank: number;
  /** Null for the robots, and absent from a board that an older version kept. */
  player?: string | null;
  name: string;
  me: boolean;
  robots?: boolean;
}

export interface Paged<R extends Row> {
  results: R[];
  me: R | null;
  field: number;
  next: string | null;
}

export interface DayRow extends Row {
  points: number;
  status: "checking" | "verified";
  percentage: number;
  system: System;
}

export interface Bar {
  least: number;
  most: number;
  count: number;
}

export interface DayStandings extends Paged<DayRow> {
  robots: DayRow | null;
  chart: Bar[];
}

export interface PeriodRow extends Row {
  score: number;
  days: number;
}

export interface TableResult {
  calls: string[];
  system: System;
  result: string;
  points: number;
  percentage: number | null;
}

export interface Reached {
  contract: string;
  tables: number;
  results: { result: string; points: number; tables: number }[];
  auctions: { calls: string[]; system: System; tables: number; names?: string[] }[];
}

export interface ComparedDeal {
  number: number;
  redeal: number;
  dealer: Seat;
  vulnerable: Board["vulnerable"];
  deal: string;
  tables: number;
  me: TableResult | null;
  robots: TableResult | null;
  contracts: Reached[];
}

export interface DealByDeal {
  deals: ComparedDeal[];
  share: string | null;
}

export interface Statistics {
  days: number;
  finished: number;
  streak: number;
  longest_streak: number;
  average: number | null;
  best: { date: string; percentage: number } | null;
  recent: { date: string; percentage: number }[];
  beat_the_robots: number;
  declaring: { played: number; won: number };
  defending: { played: number; won: number };
}
