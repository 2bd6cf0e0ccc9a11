import { percent } from "../daily/ranking";
import { SYSTEM } from "../systems/systems";
import { Icon } from "../ui/Icon";
import { ListLink } from "../ui/ListLink";
import { type Choice, withQuery } from "./addresses";
import { Answered } from "./Answered";
import { Chart } from "./Chart";
import { signed, tables } from "./notation";
import type { Bar, DayRow, DayStandings } from "./shapes";
import { Standings } from "./Standings";
import { useAnswer } from "./useAnswer";

const COLUMNS = {
  Points: (row: DayRow) => signed(row.points),
  Beat: (row: DayRow) => percent(row.percentage),
};

export function DayBoard({ choice: { date, club }, cue }: { choice: Choice; cue: string }) {
  const path = withQuery(`/daily/${date}/standings`, { club });
  return (
    <Answered asked={useAnswer<DayStandings>(path, { cue, live: true })}>
      {(board) =>
        board.results.length ? (
          <>
            {board.field > 2 && <Field {...board} />}
            <Standings
              {...{ board, path, detail, date }}
              pinned={[board.me, board.robots]}
              columns={COLUMNS}
            />
            {board.me && <ListLink to="#/player">Change your name</ListLink>}
          </>
        ) : (
          <p class="empty">No results yet. The robots are still at their table.</p>
        )
      }
    </Answered>
  );
}

function detail({ robots, system, status }: DayRow) {
  if (robots) return "All-robot table";
  return (
    <>
      {SYSTEM[system].name} · {status} {status === "verified" && <Icon name="tick" />}
    </>
  );
}

function Field({ chart, field, me, robots }: DayStandings) {
  const holds = (bar: Bar, row: DayRow | null) =>
    row !== null && bar.least <= row.points && row.points <= bar.most;
  const [low, high] = [chart[0]?.least ?? 0, chart.at(-1)?.most ?? 0];
  const columns = chart.map((bar) => ({
    height: bar.count,
    words: `${signed(bar.least)} to ${signed(bar.most)}: ${tables(bar.count)}`,
    marked: holds(bar, me),
    flag: (
      <>
        {holds(bar, robots) && <Icon name="robot" />}
        {holds(bar, me) && "You"}
      </>
    ),
  }));
  // A bar ends one short of a round number.
  const ends = [signed(low), signed(Math.ceil(high / 10) * 10)] as const;
  return <Chart columns={columns} ends={ends} caption={`Points at ${tables(field)}`} />;
}
