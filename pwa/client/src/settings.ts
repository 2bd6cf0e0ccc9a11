import { keep, recall } from "./kept";
import { Store } from "./store";

export const SPEEDS = ["slow", "normal", "fast"] as const;
export type Speed = (typeof SPEEDS)[number];

const SWITCHES = {
  confirmCalls: false,
  confirmCards: false,
  autoPlay: false,
  fourColours: false,
  largerCards: false,
  honours: false,
  classicUndertricks: false,
};

export type Switch = keyof typeof SWITCHES;
export type Settings = typeof SWITCHES & { speed: Speed };

function load(): Settings {
  const kept = (recall("settings") ?? {}) as Record<string, unknown>;
  const switches = { ...SWITCHES };
  for (const name of Object.keys(SWITCHES) as Switch[]) switches[name] = kept[name] === true;
  return { ...switches, speed: SPEEDS.find((speed) => speed === kept.speed) ?? "normal" };
}

export const settings = new Store(load());
settings.subscribe((value) => keep("settings", value));
