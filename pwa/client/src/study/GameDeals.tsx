import { device, server, sync } from "../app";
import { useCalendar } from "../daily/calendar";
import { readGame } from "../device/games";
import { ListLink } from "../ui/ListLink";
import { Page } from "../ui/Page";
import { WithPips } from "../ui/Pip";
import { aidsText, gameName, resultText } from "../words";
import { inFull, reviewAddress } from "./addresses";
import { Files } from "./Files";
import { outcome, useWork } from "./jobs";
import { Review } from "./Review";
import type { FinishedDeal } from "./shapes";
import { Waiting } from "./Waiting";

async function* finishedDeals(id: string) {
  const game = await readGame(device, id);
  if (!game) throw new Error("This game is not on this device.");
  const { setup, events, summary } = game;
  if (setup.daily && !summary.finished) {
    throw new Error("A Daily’s deals open for review once you have finished it.");
  }
  yield {
    log: { setup, events },
    deals: await outcome<FinishedDeal[]>("deals", { setup, events }),
  };
}

async function linkThroughTheServer(id: string, place: string): Promise<string> {
  await sync.all();
  const { code } = await server.ask<{ code: string }>("GET", `/games/${id}/deals/${place}/share`);
  return inFull(`#/shared/${code}`);
}

/** The finished deals of one of the player's games, or the review of the one at `place`. */
export function GameDeals({ id, place }: { id: string; place?: string }) {
  const { value, problem } = useWork(() => finishedDeals(id), [id]);
  const calendar = useCalendar();
  if (!value || !calendar) return <Waiting title="Review" problem={problem} />;
  const { log, deals } = value;
  const open = calendar.days.find(({ date, closed }) => date === log.setup.daily && !closed);

  const deal = deals[Number(place)];
  if (place && deal) {
    const openDaily = open && { date: open.date, link: () => linkThroughTheServer(id, place) };
    const source = { ...log, place: Number(place) };
    const title = `Deal ${deal.number}`;
    const played = { game: id, deal: Number(place) };
    return <Review key={place} study={deal.study} {...{ title, source, openDaily, played }} />;
  }
  return (
    <Page title={gameName(log.setup)}>
      <ul class="study-list">
        {deals.map((each, at) => (
          <li key={at}>
            <ListLink to={reviewAddress(id, at)}>
              <span>
                Deal {each.number}: <WithPips text={resultText(each.result)} />
                {aidsText(each) && <small>With {aidsText(each)}</small>}
              </span>
            </ListLink>
          </li>
        ))}
      </ul>
      {deals.length ? (
        <Files source={log} waits={Boolean(open)} />
      ) : (
        <p>No deal is finished yet.</p>
      )}
    </Page>
  );
}
