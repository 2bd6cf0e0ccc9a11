import type { ComponentChildren } from "preact";
import { Card } from "../ui/Face";
import { type Contract, type PlayedCard, type Seat, SEATS } from "../view";
import { SEAT } from "../words";

interface Props {
  cards: PlayedCard[];
  contract: Contract;
  turn?: Seat | null;
  winner?: Seat;
  gathering?: boolean;
  /** Shown in the empty place of the seat on turn. */
  children?: ComponentChildren;
}

/** Four places in a cross, each with its seat's name. */
export function Trick({ cards, contract, turn, winner, gathering, children }: Props) {
  const roles = { [contract.declarer]: "Declarer", [contract.dummy]: "Dummy" };
  return (
    <div class="trick-area">
      <div
        class="trick"
        role="group"
        aria-label="Trick"
        data-gathering={gathering ? winner : undefined}
      >
        {SEATS.map((seat) => {
          const card = cards.find((played) => played.seat === seat)?.card;
          return (
            <div class={`place place-${seat}`} data-turn={seat === turn} data-won={seat === winner}>
              <span class="seat">
                <b>{SEAT[seat]}</b> {roles[seat] && <span>{roles[seat]}</span>}
              </span>
              {card ? <Card key={card} card={card} /> : seat === turn && children}
            </div>
          );
        })}
      </div>
    </div>
  );
}
