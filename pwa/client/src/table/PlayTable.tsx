import { useState } from "preact/hooks";
import type { Lingering } from "../game/sitting";
import { settings } from "../settings";
import { useStore } from "../store";
import { useFocusOnNext } from "../ui/keyboard";
import { WithPips } from "../ui/Pip";
import { type Board, type Play, rankOf, type Seat, SEATS, sideOf, suitOf } from "../view";
import { SEAT, SYMBOL } from "../words";
import { HiddenHand, OpponentsDummy, PlayersHand } from "./Hands";
import { Trick } from "./Trick";
import { useCardMotion } from "./useCardMotion";

interface Props {
  board: Board;
  play: Play;
  legal: string[];
  lingering: Lingering | null;
  onMove: (card: string) => void;
}

export function PlayTable({ board, play, legal, lingering, onMove }: Props) {
  const { confirmCards } = useStore(settings);
  const [picked, setPicked] = useState<string | null>(null);
  const chosen = picked && legal.includes(picked) ? picked : null;
  useFocusOnNext(`${legal.join()} ${chosen ?? ""}`);

  const finished = lingering ? play.last_trick : null;
  const { trumps } = play.contract;
  const hidden = SEATS.filter((seat) => !board.hands.some((hand) => hand.seat === seat));
  const onChoose = confirmCards ? setPicked : onMove;
  return (
    <div class="play" ref={useCardMotion()} data-dummy={play.contract.dummy}>
      <Trick
        cards={finished?.cards ?? play.trick}
        contract={play.contract}
        turn={finished ? null : board.turn}
        winner={finished?.winner}
        gathering={lingering === "gathering"}
      >
        {chosen && (
          <button
            class="confirm-card"

            data-next
            onClick={() => onMove(chosen)}
          >
            Play{" "}
            <b>
              <WithPips text={rankOf(chosen) + SYMBOL[suitOf(chosen)]} />
            </b>
          </button>
        )}
      </Trick>
      {board.hands.map((hand) =>
        sideOf(hand.seat) === "NS" ? (
          <PlayersHand key={hand.seat} {...{ hand, trumps, legal, chosen, onChoose }} />
        ) : (
          <OpponentsDummy key={hand.seat} hand={hand} trumps={trumps} />
        ),
      )}
      {hidden.map((seat) => (
        <HiddenHand key={seat} seat={seat} play={play} />
      ))}
      <p class="prompt" data-yours={legal.length > 0}>
        {prompt(board.turn, play, legal.length > 0, finished?.winner)}
      </p>
    </div>
  );
}

export function prompt(turn: Seat | null, play: Play, yours: boolean, winner?: Seat): string {
  if (winner) return `${SEAT[winner]} wins the trick`;
  if (!turn) return "";
  const verb = play.trick.length ? "play" : "lead";
  if (!yours) return `${SEAT[turn]} to ${verb}`;
  const weDeclare = sideOf(play.contract.declarer) === "NS";
  return weDeclare ? `Your turn: ${verb} from ${SEAT[turn]}` : `Your turn to ${verb}`;
}
