import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../game/table";
import { useNewGame } from "../game/useNewGame";
import { gameAddress } from "../routes";
import { type GameSummary, listGames } from "../server/games";
import { Card } from "../ui/Face";
import { Icon } from "../ui/Icon";
import { useArrival } from "../ui/useArrival";
import { FORMAT } from "../words";

export function Home() {
  const heading = useArrival();
  const [startGame, problem] = useNewGame();
  const [unfinished, setUnfinished] = useState<GameSummary>();
  const [trouble, setTrouble] = useState<string>();
  useEffect(() => {
    listGames("?finished=false").then(
      (page) => setUnfinished(page.results[0]),
      (error: unknown) => setTrouble(messageOf(error)),
    );
  }, []);

  return (
    <main class="home felt">
      <div class="masthead">
        <div class="fan" aria-hidden="true">
          {["CJ", "DQ", "SK", "HA"].map((card) => (
            <Card card={card} />
          ))}
        </div>
        <h1 ref={heading} tabIndex={-1}>
          Fourdeal
        </h1>
        <p>Free contract bridge. No sign-up, no ads.</p>
      </div>
      <div class="choices">
        {(problem ?? trouble) && <p role="alert">{problem ?? trouble}</p>}
        {unfinished && (
          <a class="choice primary" href={gameAddress(unfinished.id)}>
            <b>Continue</b>
            <span>
              {FORMAT[unfinished.format]}, deal {unfinished.deal_number} · We {unfinished.totals.NS}
              , They {unfinished.totals.EW}
            </span>
            <Icon name="forward" />
          </a>
        )}
        <button
          class={unfinished ? "choice" : "choice primary"}
          onClick={() => startGame("chicago")}
        >
          <b>New Game</b>
          <span>Chicago: four fresh deals</span>
          <Icon name="forward" />
        </button>
        <button class="choice" onClick={() => startGame("rubber")}>
          <b>Rubber</b>
          <span>First side to two games</span>
          <Icon name="forward" />
        </button>
        <nav aria-label="More">
          <a href="#/games">
            <Icon name="past" /> Past games
          </a>
          <a href="#/help">
            <Icon name="help" /> Help
          </a>
          <a href="#/settings">
            <Icon name="settings" /> Settings
          </a>
        </nav>
      </div>
    </main>
  );
}
