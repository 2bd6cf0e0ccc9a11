import { useEffect, useMemo } from "preact/hooks";
import { serverTable } from "../server/games";
import { settings, type Speed } from "../settings";
import { useStore } from "../store";
import { type Pace, Sitting, type SittingState } from "./sitting";

const PACES: Record<Speed, Pace> = {
  slow: { move: 1100, read: 2200 },
  normal: { move: 550, read: 1200 },
  fast: { move: 200, read: 650 },
};

export function useSitting(id: string): [Sitting, SittingState] {
  const sitting = useMemo(
    () => new Sitting(serverTable(id), () => PACES[settings.value.speed]),
    [id],
  );
  const state = useStore(sitting);
  const { autoPlay, speed } = useStore(settings);

  useEffect(() => {
    sitting.open();
    return () => sitting.leave();
  }, [sitting]);

  const { view, ready } = state;
  const forced = autoPlay && ready && view?.board?.play && view.legal.length === 1 && view.legal[0];
  useEffect(() => {
    if (!forced) return;
    const timer = setTimeout(() => sitting.move(forced), PACES[speed].move);
    return () => clearTimeout(timer);
  }, [sitting, forced, speed]);

  return [sitting, state];
}
