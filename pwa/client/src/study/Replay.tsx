import { useEffect } from "preact/hooks";
import { Icon, type IconName } from "../ui/Icon";
import { WithPips } from "../ui/Pip";
import { reveal } from "../ui/reveal";
import { moveText } from "../words";
import { Comment } from "./Comment";
import { Layout } from "./Layout";
import { ReportMove } from "./ReportMove";
import type { Findings, Outline, Played } from "./shapes";

interface Props {
  outline: Outline;
  found: Findings;
  names?: string[];
  played?: Played;
  place: number;
  onPlace: (place: number) => void;
  onPlay: (moves: number) => void;
}

const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The deal, one call or card at a time. */
export function Replay({ outline, found, names, played, place, onPlace, onPlay }: Props) {
  const { steps, calls } = outline;
  const last = steps.length - 1;
  const goTo = (wanted: number) => onPlace(Math.max(0, Math.min(wanted, last)));
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => {
      if (!document.querySelector("dialog[open]")) goTo(place + (ARROWS[key] ?? 0));
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [place]);

  const opensATrick = (at: number) => at >= calls.length && (at - calls.length) % 4 === 0;
  const tricks = steps.map((_, at) => at).filter(opensATrick);
  const arrow = (name: string, icon: IconName, to: number) => (
    <button class="round" aria-label={name} onClick={() => goTo(to)}>
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="replay">
      <Layout {...{ outline, place, names }} />
      <Comment {...{ outline, found, place }}>
        {played && <ReportMove {...{ outline, place, played }} />}
      </Comment>
      <div class="controls">
        <div class="timeline" role="group" aria-label="Every move">
          {steps.slice(0, -1).map(({ move }, at) => (
            <button
              key={at}
              ref={at === place ? reveal : undefined}
              tabIndex={at === Math.min(place, last - 1) ? 0 : -1}
              aria-current={at === place && "step"}
              data-opens={opensATrick(at)}
              data-costly={Boolean(found.marks?.[at]?.cost)}
              onClick={() => goTo(at)}
            >
              <WithPips text={moveText(move ?? "")} />
              {found.marks?.[at]?.cost ? "?" : ""}
            </button>
          ))}
        </div>
        <div class="arrows">
          {arrow("Trick before", "first", tricks.filter((at) => at < place).at(-1) ?? 0)}
          {arrow("Move before", "back", place - 1)}
          <button class="button" disabled={!steps[place]?.turn} onClick={() => onPlay(place)}>
            Play from here
          </button>
          {arrow("Next move", "forward", place + 1)}
          {arrow("Next trick", "last", tricks.find((at) => at > place) ?? last)}
        </div>
      </div>
    </div>
  );
}
