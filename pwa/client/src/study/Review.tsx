import { useState } from "preact/hooks";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { parts, useWork } from "./jobs";
import { Replay } from "./Replay";
import type { Findings, Played, Study } from "./shapes";
import { type OpenDaily, Sharing } from "./Sharing";
import { Summary } from "./Summary";
import { usePlayAgain } from "./usePlayAgain";
import { Waiting } from "./Waiting";

const TABS = ["Moves", "Summary", "Share"] as const;

interface Props {
  title: string;
  study: Study;
  /** What to export, where a game's log says more than the study. */
  source?: object;
  openDaily?: OpenDaily;
  /** Which deal of the player's own games this is, so that a robot's move can be reported. */
  played?: Played;
  /** For one who may rather play the cards before seeing them. */
  covered?: boolean;
}

async function* findings(study: Study): AsyncGenerator<Findings> {
  let all: Findings = {};
  for await (const part of parts<Findings>("review", { study })) {
    const marks = { ...all.marks, ...part.marks };
    yield (all = { ...all, ...part, marks, opinions: { ...all.opinions, ...part.opinions } });
  }
}

export function Review({ title, study, source = { study }, openDaily, played, covered }: Props) {
  const { value: found, done, problem } = useWork(() => findings(study), [JSON.stringify(study)]);
  const [tab, setTab] = useState<(typeof TABS)[number] | null>(covered ? null : "Moves");
  const [place, setPlace] = useState(0);
  const { play, panel } = usePlayAgain(study, openDaily?.date);
  const outline = found?.outline;
  if (!found || !outline) return <Waiting title={title} problem={problem} />;

  const show = (at: number) => {
    setPlace(at);
    setTab("Moves");
  };
  if (!tab) {
    return (
      <Page title={title}>
        <p>Play these cards with the robots first, or look at all four hands now.</p>
        <div class="actions">
          <button class="button primary" onClick={() => play(0)}>
            Play it
          </button>
          <button class="button" onClick={() => show(0)}>
            Review it
          </button>
        </div>
        {panel}
      </Page>
    );
  }
  return (
    <Page title={title}>
      <div class="tabs review-tabs" data-marked={found.marked} data-done={done}>
        {TABS.map((each) => (
          <button aria-current={each === tab && "page"} onClick={() => setTab(each)}>
            {each}
          </button>
        ))}
      </div>
      {tab === "Moves" && (
        <Replay
          {...{ outline, found, place, played }}
          names={study.players}
          onPlace={setPlace}
          onPlay={play}
        />
      )}
      {tab === "Summary" && (
        <Summary {...{ outline, found, done }} madeUp={study.made_up} onShow={show} onPlay={play} />
      )}
      {tab === "Share" && <Sharing {...{ study, source, openDaily }} />}
      {panel}
      <Problem text={problem} />
    </Page>
  );
}
