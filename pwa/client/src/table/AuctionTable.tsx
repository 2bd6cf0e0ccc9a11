import { useState } from "preact/hooks";
import { settings } from "../settings";
import { useStore } from "../store";
import { WithPips } from "../ui/Pip";
import type { Board } from "../view";
import { callText, contractText } from "../words";
import { AuctionGrid } from "./AuctionGrid";
import { BiddingBox } from "./BiddingBox";
import { PlayersHand } from "./Hands";
import { Meaning } from "./Meaning";

interface Props {
  board: Board;
  legal: string[];
  meanings: Record<string, string>;
  onMove: (call: string) => void;
}

/** What the player is looking at. It lapses with the next call. */
interface Attention {
  calls: number;
  made?: number;
  possible?: string;
  chosen?: string | null;
}

export function AuctionTable({ board, legal, meanings, onMove }: Props) {
  const { confirmCalls } = useStore(settings);
  const calls = board.calls.length;
  const [last, attend] = useState<Attention>({ calls });
  const now = last.calls === calls ? last : { calls };
  const chosen = now.chosen ?? null;

  const possible = chosen ?? now.possible;
  const place = possible ? null : (now.made ?? mostTelling(board));
  const made = place === null ? undefined : board.calls[place];
  const ended = board.play ?? board.dealt;
  const [hand] = board.hands;
  return (
    <div class="auction">
      <AuctionGrid board={board} reading={place} onRead={(made) => attend({ calls, made })} />
      <div class="reading">
        <div id="meaning">
          {possible && <Meaning call={possible} meaning={meanings[possible] ?? ""} />}
          {made && <Meaning {...made} />}
          {!possible && !made && !ended && (
            <p class="meaning">
              To bid, tap a level and then a suit. Hold a call to read it first.
            </p>
          )}
        </div>
        {chosen && (
          <button class="button primary" data-next onClick={() => onMove(chosen)}>
            Confirm<span class="unseen"> {callText(chosen)}</span>
          </button>
        )}
      </div>
      {ended ? (
        <p class="contract-reached">
          {board.play ? "The contract is" : "Nobody bid"}{" "}
          <b>
            <WithPips text={board.play ? contractText(board.play.contract) : "Passed out"} />
          </b>
        </p>
      ) : (
        <BiddingBox
          key={calls}
          legal={legal}
          chosen={chosen}
          onChoose={(call) =>
            call && !confirmCalls ? onMove(call) : attend({ calls, chosen: call })
          }
          onRead={(call) => attend({ calls, chosen, possible: call })}
        />
      )}
      {hand && <PlayersHand hand={hand} trumps={null} />}
    </div>
  );
}

/** The call to explain unasked: the last round's latest bid or double, partner's before others. */
function mostTelling({ calls, turn }: Board): number | null {
  const places = [2, 1, 3].map((back) => calls.length - back);
  if (turn !== "S") places.unshift(calls.length - 1);
  return places.find((place) => (calls[place]?.call ?? "Pass") !== "Pass") ?? null;
}
