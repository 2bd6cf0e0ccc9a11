import { type Entry, type Sheet, SIDES } from "../view";
import { SIDE } from "../words";

interface Figure extends Entry {
  source: string;
  latest: boolean;
}

/** The We/They sheet: bonuses climb from the line, and a rule is drawn under each game. */
export function ScoreSheet({ sheet, markLatest }: { sheet: Sheet; markLatest?: boolean }) {
  const above: Figure[] = [];
  const games: Figure[][] = [[]];
  for (const deal of sheet.deals) {
    const latest = Boolean(markLatest) && deal === sheet.deals.at(-1);
    for (const entry of deal.entries) {
      const figure = { ...entry, source: `deal ${deal.number}`, latest };
      if (entry.below_line) games.at(-1)?.push(figure);
      else above.unshift(figure);
    }
    if (deal.game) games.push([]);
  }
  for (const entry of sheet.closing_entries) {
    above.unshift({ ...entry, source: "stopped", latest: Boolean(markLatest) });
  }
  return (
    <table class="score-sheet" aria-label="Score sheet">
      <thead>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th scope="col">{SIDE[side]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        <Band name="Above the line" kind="above" figures={above} />
        {games.map(
          (figures, index) =>
            (index === 0 || figures.length > 0) && (
              <Band
                name={index ? "Next game" : "Below the line"}
                kind={index < games.length - 1 ? "ruled-off" : "open"}
                figures={figures}
              />
            ),
        )}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          {SIDES.map((side) => (
            <td data-total={side}>
              <div class="figure">
                <b>{sheet.totals[side]}</b>
              </div>
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

function Band({ name, kind, figures }: { name: string; kind: string; figures: Figure[] }) {
  return (
    <tr class={kind}>
      <th scope="row">{name}</th>
      {SIDES.map((side) => (
        <td>
          {figures
            .filter((figure) => figure.side === side)
            .map(({ points, source, reason, latest }) => (
              <div class="figure" title={reason} data-latest={latest}>
                <b>{points}</b> <small>{source}</small>
              </div>
            ))}
        </td>
      ))}
    </tr>
  );
}
