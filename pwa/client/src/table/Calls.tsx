import { useState } from "preact/hooks";
import type { Board } from "../view";
import { AuctionGrid } from "./AuctionGrid";
import { Meaning } from "./Meaning";

/** The finished auction, with the meaning of any call on a tap. */
export function AuctionReview({ board }: { board: Board }) {
  const [reading, setReading] = useState<number | null>(null);
  const made = reading === null ? undefined : board.calls[reading];
  return (
    <div class="auction-review">
      <AuctionGrid board={board} reading={reading} onRead={setReading} />
      {made ? <Meaning {...made} /> : <p class="meaning">Tap a call to read what it meant.</p>}
    </div>
  );
}

/** What every call would mean now. Nothing here can make one. */
export function PossibleCalls({ meanings }: { meanings: Record<string, string> }) {
  const calls = Object.entries(meanings);
  if (!calls.length) return <p>Your choices appear here when it is your turn.</p>;
  return (
    <ul class="possible-calls">
      {calls.map(([call, meaning]) => (
        <li key={call}>
          <Meaning call={call} meaning={meaning} />
        </li>
      ))}
    </ul>
  );
}
