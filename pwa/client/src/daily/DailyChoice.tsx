import { gameAddress } from "../routes";
import { Icon } from "../ui/Icon";
import { shortDate } from "./dates";
import type { Day } from "./day";
import { rankingOf, useIsOffline } from "./ranking";

/** The Daily on the home screen. */
export function DailyChoice({ day }: { day?: Day }) {
  const offline = useIsOffline();
  const inPlay = !day?.finished && day?.first;
  return (
    <a class="choice primary daily-choice" href={inPlay ? gameAddress(inPlay) : "#/daily"}>
      <b>
        The Daily <small>{day && shortDate(day.date)}</small>
      </b>
      <span>{state(day, offline)}</span>
      <Icon name="forward" />
    </a>
  );
}

function state(day: Day | undefined, offline: boolean): string {
  if (!day?.first) {
    return day && !day.daily && offline
      ? "Connect to get today’s deals"
      : "Play today’s four deals";
  }
  const { game, attempt, finished } = day;
  if (!finished) return game ? `Continue on deal ${game.summary.deal_number} of 4` : "Continue";
  const { label, place } = rankingOf(game, attempt, offline);
  if (game?.summary.stopped) return "Stopped · see the board";
  if (attempt?.status === "voided") return "Voided by the site’s admin";
  return place ?? (label === "Pending" ? "Played · not yet confirmed" : "Played · see the board");
}
