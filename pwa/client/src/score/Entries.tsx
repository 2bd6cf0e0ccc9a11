import { WithPips } from "../ui/Pip";
import type { Entry, ScoredDeal } from "../view";
import { contractText, outcomeWords, SIDE } from "../words";

/** How each figure came about. */
export function Entries({ entries }: { entries: Entry[] }) {
  return (
    <ul class="entries">
      {entries.map((entry) => (
        <Reason {...entry} />
      ))}
    </ul>
  );
}

function Reason({ side, points, reason, below_line }: Entry) {
  // A reason may end with its sum in brackets, which reads better on a line of its own.
  const [what = reason, sum] = reason.split(/ ?[()]/);
  const detail = [sum, below_line && "below the line"].filter(Boolean).join(", ");
  return (
    <li>
      <span>
        <WithPips text={what} /> {detail && <small>{detail}</small>}
      </span>
      <b>
        <small>{SIDE[side]}</small> {points}
      </b>
    </li>
  );
}

export function DealList({ deals }: { deals: ScoredDeal[] }) {
  return (
    <>
      {deals.map(({ number, result, entries }) => (
        <section class="past-deal">
          <h3>
            Deal {number}:{" "}
            {result ? (
              <WithPips
                text={`${contractText(result.contract)}, ${outcomeWords(result).toLowerCase()}`}
              />
            ) : (
              "passed out"
            )}
          </h3>
          {result && <Entries entries={entries} />}
        </section>
      ))}
    </>
  );
}
