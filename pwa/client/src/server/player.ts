/** The anonymous player: a cookie, and a token on the device that can restore it. */

import { Refused } from "../game/table";
import { keep, recall } from "../kept";
import { request } from "./http";
import { randomHex } from "./random";

let signedIn: Promise<void> | null = null;

async function signIn(): Promise<void> {
  const { player } = await request<{ player: object | null }>("GET", "/me");
  if (player) return;
  const kept = recall("token");
  const token = typeof kept === "string" ? kept : randomHex(32);
  // Kept first, so that a lost answer or a second tab makes no second player.
  keep("token", token);
  await request("POST", "/players", { token });
}

/** A request as the player, who is made on first use and restored if a cookie has gone. */
export async function asPlayer<T>(method: string, path: string, body?: object): Promise<T> {
  const attempt = async () => {
    await (signedIn ??= signIn().catch((error: unknown) => {
      signedIn = null;
      throw error;
    }));
    return request<T>(method, path, body);
  };
  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof Refused && [401, 403].includes(error.status))) throw error;
    signedIn = null;
    return attempt();
  }
}
