import { useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import type { View } from "../view";

export function Menu({ view, onStop }: { view: View; onStop: () => void }) {
  const [asking, setAsking] = useState(false);
  const cost =
    view.format === "rubber"
      ? "The only side with a game gets 300, and the only side with a part-score gets 100."
      : "The score stands as it is.";
  return (
    <div class="menu">
      {[
        ["#/", view.finished ? "Home" : "Home (your game is saved)"],
        ["#/settings", "Settings"],
        ["#/help", "Help"],
      ].map(([address, name]) => (
        <a class="list-link" href={address}>
          {name} <Icon name="forward" />
        </a>
      ))}
      {!view.finished && (
        <button class="list-link" aria-expanded={asking} onClick={() => setAsking(!asking)}>
          Stop this game…
        </button>
      )}
      {asking && (
        <div class="stop">
          <p>An unfinished deal is not scored. {cost} You cannot go on afterwards.</p>
          <button class="button danger" onClick={onStop}>
            Stop and score
          </button>
        </div>
      )}
    </div>
  );
}
