import { WithPips } from "../ui/Pip";
import type { Seat } from "../view";
import { callerName, callText } from "../words";

/** A call and what it says: one that a seat has made, or one that the player could make. */
export function Meaning({ seat, call, meaning }: { seat?: Seat; call: string; meaning: string }) {
  const caller = seat ? `${callerName(seat)}: ` : "";
  return (
    <p class="meaning">
      <b>
        <WithPips text={caller + callText(call)} />
      </b>{" "}
      <span>
        <WithPips text={meaning} />
      </span>
    </p>
  );
}
