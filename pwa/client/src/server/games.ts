import type { Table } from "../game/table";
import type { BySide, Format, Options, View } from "../view";
import { asPlayer } from "./player";

export interface GameSummary {
  id: string;
  format: Format;
  finished: boolean;
  stopped: boolean;
  deal_number: number;
  totals: BySide;
  updated_at: string;
}

export interface GamePage {
  results: GameSummary[];
  next: string | null;
}

export const listGames = (query = "") => asPlayer<GamePage>("GET", `/games${query}`);

export async function createGame(id: string, format: Format, options: Options): Promise<void> {
  await asPlayer("PUT", `/games/${id}`, { format, options });
}

/** The table as the `moves` route runs it. */
export function serverTable(id: string): Table {
  const path = `/games/${encodeURIComponent(id)}`;
  return {
    load: () => asPlayer<View>("GET", path),
    async move(version, move) {
      const { steps, ...last } = await asPlayer<View & { steps: View[] }>("POST", `${path}/moves`, {
        version,
        move,
      });
      return [...steps, last];
    },
  };
}
