import { useState } from "preact/hooks";
import { Report } from "../player/Report";
import { moveText, SEAT } from "../words";
import type { Outline, Played } from "./shapes";

interface Props {
  outline: Outline;
  place: number;
  played: Played;
}

/** Nothing, unless the move at this place is a robot's. */
export function ReportMove({ outline, place, played }: Props) {
  const [open, setOpen] = useState(false);
  const { turn, move, own } = outline.steps[place] ?? {};
  if (!turn || !move || own) return null;
  const subject = { about: "robot", ...played, move: place };
  return (
    <>
      <button class="report-move" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Report
      </button>
      {open && (
        <Report
          title="Report a robot’s move"
          subjects={{ [`${SEAT[turn]}’s ${moveText(move)}`]: subject }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
