import { useRef, useState } from "preact/hooks";
import { arrowKeys, useFocusOnNext } from "../ui/keyboard";
import { WithPips } from "../ui/Pip";
import { callName, callText } from "../words";

const LEVELS = [1, 2, 3, 4, 5, 6, 7];
const STRAINS = ["C", "D", "H", "S", "NT"];
const HOLD_MS = 600;

interface Props {
  legal: string[];
  chosen: string | null;
  onChoose: (call: string | null) => void;
  /** The player has pointed at a call, or held it, to read its meaning. */
  onRead: (call?: string) => void;
}

export function BiddingBox({ legal, chosen, onChoose, onRead }: Props) {
  const [level, setLevel] = useState<number | null>(null);
  const hold = useRef({ timer: 0, held: false });
  useFocusOnNext(`${legal.join()} ${level ?? ""} ${chosen ?? ""}`);

  const bids = STRAINS.map((strain) => `${level ?? ""}${strain}`);
  const next = bids.find((bid) => legal.includes(bid)) ?? "Pass";
  const release = () => clearTimeout(hold.current.timer);

  const button = (call: string) => (
    <button
      aria-label={callName(call)}
      aria-describedby="meaning"
      aria-pressed={call === chosen || undefined}
      disabled={!legal.includes(call)}
      data-call={call}
      data-next={call === next && !chosen}
      onFocus={() => onRead(call)}
      // Not on entering: a mouse that rests here from the last turn would hide partner's call.
      onPointerMove={() => legal.includes(call) && onRead(call)}
      onPointerDown={() => {
        if (legal.includes(call)) onRead(call);
        // Holding a call reads it, so letting go must not make it.
        hold.current = {
          held: false,
          timer: window.setTimeout(() => (hold.current.held = true), HOLD_MS),
        };
      }}
      onPointerLeave={(event) => {
        // A lifted finger also leaves, and its meaning should stay.
        if (event.pointerType === "mouse") onRead();
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      onClick={(event) => {
        if (!(hold.current.held && event.detail)) onChoose(call);
      }}
    >
      <WithPips text={callText(call)} />
    </button>
  );

  return (
    <div class="bidding-box" role="group" aria-label="Your call" onKeyDown={arrowKeys}>
      <div class="levels">
        {LEVELS.map((each) => (
          <button
            aria-label={`Level ${each}`}
            aria-pressed={each === level}
            disabled={!STRAINS.some((strain) => legal.includes(`${each}${strain}`))}
            onClick={() => {
              setLevel(each);
              onChoose(null);
            }}
          >
            {each}
          </button>
        ))}
      </div>
      <div class="strains">{bids.map(button)}</div>
      <div class="non-bids">{["Pass", "X", "XX"].map(button)}</div>
    </div>
  );
}
