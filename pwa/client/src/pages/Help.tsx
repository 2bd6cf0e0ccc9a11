import { ScoringGuide } from "../score/ScoringGuide";
import { Page } from "../ui/Page";
import { WithPips } from "../ui/Pip";
import { type Topic, TOPICS } from "./helpText";

export function Help() {
  return (
    <Page title="Help">
      {TOPICS.map((topic) => (
        <Section {...topic} />
      ))}
    </Page>
  );
}

function Section({ title, paragraphs, withGuide }: Topic) {
  return (
    <details class="topic">
      <summary>
        <h2>{title}</h2>
      </summary>
      {paragraphs.map(([lead, text]) => (
        <p>
          <b>{lead}</b> <WithPips text={text} />
        </p>
      ))}
      {withGuide && <ScoringGuide />}
    </details>
  );
}
