import type { View } from "../view";

/** Wherever the rules and the robots run. */
export interface Table {
  load(): Promise<View>;
  /** The view after each new event. Sending the same version and move again is safe. */
  move(version: number, move?: string): Promise<View[]>;
}

export const STOP = "Stop";

/** No answer came. The request may or may not have been carried out. */
export class Unreachable extends Error {
  constructor() {
    super("Fourdeal’s server cannot be reached.");
  }
}

export class Refused extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : "Something went wrong.";
