import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../game/table";
import { gameAddress } from "../routes";
import { type GamePage, type GameSummary, listGames } from "../server/games";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { FORMAT } from "../words";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function PastGames() {
  const [pages, setPages] = useState<GamePage[]>([]);
  const [problem, setProblem] = useState<string>();

  function loadNext() {
    const next = pages.at(-1)?.next;
    setProblem(undefined);
    listGames(next ? new URL(next, location.href).search : "").then(
      (page) => setPages([...pages, page]),
      (error: unknown) => setProblem(messageOf(error)),
    );
  }
  useEffect(loadNext, []);

  const games = pages.flatMap((page) => page.results);
  return (
    <Page title="Past games">
      {pages.length > 0 && !games.length && <p>No games yet. Each one you start is kept here.</p>}
      <ul class="past-games">
        {games.map((game) => (
          <li key={game.id}>
            <a class="list-link" href={gameAddress(game.id)}>
              <span>
                <b>
                  {FORMAT[game.format]} · {standing(game)}
                </b>
                <small>{WHEN.format(new Date(game.updated_at))}</small>
              </span>
              <span class="totals">
                <span>We {game.totals.NS}</span> <span>They {game.totals.EW}</span>
              </span>
              <Icon name="forward" />
            </a>
          </li>
        ))}
      </ul>
      {problem && <p role="alert">{problem}</p>}
      {(problem ?? pages.at(-1)?.next) && (
        <button class="button" onClick={loadNext}>
          {problem ? "Try again" : "Show older games"}
        </button>
      )}
    </Page>
  );
}

function standing({ finished, stopped, deal_number, totals }: GameSummary): string {
  if (!finished) return `on deal ${deal_number}`;
  if (stopped) return "stopped";
  if (totals.NS === totals.EW) return "tied";
  return totals.NS > totals.EW ? "won" : "lost";
}
