import { useRef, useState } from "preact/hooks";
import { gameAddress } from "../routes";
import { createGame } from "../server/games";
import { randomId } from "../server/random";
import { settings } from "../settings";
import type { Format } from "../view";
import { messageOf } from "./table";

/** A way to start a game and go to it, and the reason if that failed. */
export function useNewGame(): [(format: Format) => void, string | null] {
  const starting = useRef(false);
  const [problem, setProblem] = useState<string | null>(null);

  function start(format: Format) {
    if (starting.current) return;
    starting.current = true;
    const { honours, classicUndertricks } = settings.value;
    const id = randomId();
    createGame(id, format, {
      honours: honours && format === "rubber",
      undertricks: classicUndertricks ? "classic" : "modern",
    }).then(
      () => location.assign(gameAddress(id)),
      (error: unknown) => {
        starting.current = false;
        setProblem(messageOf(error));
      },
    );
  }
  return [start, problem];
}
