import { Card, Face } from "../ui/Face";
import { arrowKeys } from "../ui/keyboard";
import { type Hand, type Play, type Seat, type Suit, tricksPlayed } from "../view";
import { cardWords, SEAT } from "../words";
import { holding, rows, suitOrder } from "./arrange";

interface Props {
  hand: Hand;
  trumps: Suit | null;
  legal?: string[];
  chosen?: string | null;
  onChoose?: (card: string) => void;
}

/** A hand that the player plays. Its cards stay buttons, so focus survives a change of turn. */
export function PlayersHand({ hand, trumps, legal = [], chosen, onChoose }: Props) {
  const laidOut = rows(hand, trumps);
  const first = laidOut.flat().find((card) => legal.includes(card));
  return (
    <div
      class={`hand hand-${hand.seat}`}
      role="group"
      aria-label={`${SEAT[hand.seat]}’s hand`}
      data-on-turn={Boolean(first)}
      onKeyDown={arrowKeys}
    >
      {laidOut.map((row) => (
        <div class="row">
          {row.map((card) => {
            const playable = legal.includes(card);
            return (
              <button
                key={card}
                class="card"
                aria-label={cardWords(card)}
                aria-disabled={!playable}
                aria-pressed={card === chosen || undefined}
                tabIndex={playable || (!first && card === laidOut[0]?.[0]) ? 0 : -1}
                data-card={card}
                data-next={card === first && !chosen}
                onClick={playable ? () => onChoose?.(card) : undefined}
              >
                <Face card={card} />
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}

/** The opponents' dummy, a suit to a row. */
export function OpponentsDummy({ hand, trumps }: Props) {
  return (
    <div class={`dummy dummy-${hand.seat}`} role="group" aria-label={`Dummy, ${SEAT[hand.seat]}`}>
      {suitOrder(hand, trumps).map((suit) => (
        <div key={suit} class="row">
          {holding(hand, suit).map((card) => (
            <Card key={card} card={card} />
          ))}
        </div>
      ))}
    </div>
  );
}

/** The backs of a hand that the player cannot see. */
export function HiddenHand({ seat, play }: { seat: Seat; play: Play }) {
  const onTable = play.trick.some((played) => played.seat === seat);
  const length = 13 - tricksPlayed(play) - Number(onTable);
  return (
    <div class={`backs backs-${seat}`}>
      {Array.from({ length }, () => (
        <span />
      ))}
    </div>
  );
}
