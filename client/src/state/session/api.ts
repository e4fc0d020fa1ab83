async function fetchJson<Body>(path: string, request?: RequestInit): Promise<Body | null> {
  try {
    const response = await fetch(path, request);
    return response.ok ? ((await response.json()) as Body) : null;
  } catch {
    return null;
  }
}

/** Makes a request this player's, for a route that shows more to some than to others. */
export const asPlayer = (token: string): RequestInit => ({ headers: { Authorization: `Bearer ${token}` } });

/** Reads one of the server's JSON routes, as the player of `token` if there is one. Gives null if it does not answer. */
export const getJson = <Body>(path: string, token?: string): Promise<Body | null> =>
  fetchJson(path, token === undefined ? {} : asPlayer(token));

export const postJson = <Body>(path: string, body: object): Promise<Body | null> =>
  fetchJson(path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
