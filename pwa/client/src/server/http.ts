import { Refused, Unreachable } from "../game/table";

const PATIENCE_MS = 15_000;

/** One request to the API. Anything but its own JSON counts as not having reached it. */
export async function request<T>(method: string, path: string, body?: object): Promise<T> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    answer = await response.json();
  } catch {
    throw new Unreachable();
  }
  if (response.ok) return answer as T;
  if (response.status >= 500) throw new Unreachable();
  throw new Refused((answer as { error: string }).error, response.status);
}

function csrfToken(): string {
  return /(?:^|; )csrftoken=([^;]*)/.exec(document.cookie)?.[1] ?? "";
}
