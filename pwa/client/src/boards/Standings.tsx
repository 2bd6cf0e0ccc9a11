import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { server } from "../app";
import { Report } from "../player/Report";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { useAction } from "../ui/useAction";
import { figure } from "./notation";
import type { Paged, Row } from "./shapes";

interface Props<R extends Row> {
  /** The first page, and where it came from. */
  board: Paged<R>;
  path: string;
  /** Rows that show even when they stand beyond the pages that have been read. */
  pinned: (R | null)[];
  columns: Record<string, (row: R) => string>;
  detail?: (row: R) => ComponentChildren;
  /** A day's board has results that can be reported, besides names. */
  date?: string;
}

export function Standings<R extends Row>(props: Props<R>) {
  const { board, path, pinned, columns, detail, date } = props;
  const [reported, setReported] = useState<R>();
  // Once there are more pages the first stands still, or rows would show twice or not at all.
  const [read, setRead] = useState<Paged<R>>();
  const { results, next } = read ?? board;
  const paging = useAction(async (address: string) => {
    const page = await server.ask<Paged<R>>("GET", path.replace(/\?.*|$/, new URL(address).search));
    setRead({ ...page, results: [...results, ...page.results] });
  });
  const beyond = pinned
    .filter((row) => row !== null)
    .filter((row) => !results.some(({ me, robots }) => (row.me ? me : robots)))
    .sort((one, other) => one.rank - other.rank);

  const line = (row: R) => (
    <tr data-me={row.me} data-robots={row.robots}>
      <td>{figure(row.rank)}</td>
      <th scope="row">
        <span class="who">
          {row.robots && <Icon name="robot" />}
          {isReportable(row) ? (
            <button aria-haspopup="dialog" onClick={() => setReported(row)}>
              <bdi>{row.name}</bdi>
            </button>
          ) : (
            <bdi>{row.name}</bdi>
          )}
          {row.me && <span class="tag">You</span>}
        </span>
        {detail && <small>{detail(row)}</small>}
      </th>
      {Object.values(columns).map((cell) => (
        <td>{cell(row)}</td>
      ))}
    </tr>
  );
  return (
    <>
      <table class="standings" aria-label="Standings">
        <thead>
          <tr>
            {["Rank", "Player", ...Object.keys(columns)].map((name) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>{results.map(line)}</tbody>
        {beyond.length > 0 && <tbody class="beyond">{beyond.map(line)}</tbody>}
      </table>
      {next && (
        <button class="button" onClick={() => paging.run(next)}>
          Show more
        </button>
      )}
      <Problem text={paging.problem} />
      {results.some(isReportable) && <p class="rule">Something amiss? Tap a name to report it.</p>}
      {reported && (
        <Report
          title="Report a player"
          subjects={subjects(reported, date)}
          onClose={() => setReported(undefined)}
        />
      )}
    </>
  );
}

const isReportable = ({ player, me }: Row) => Boolean(player) && !me;

function subjects({ player, name }: Row, date?: string) {
  return {
    [`The name “${name}”`]: { about: "name", player },
    ...(date && { "Their result on this day": { about: "result", player, date } }),
  };
}
