async function fetchJson<Body>(path: string, request?: RequestInit): Promise<Body | null> {
  try {
    const response = await fetch(path, request);
    return response.ok ? ((await response.json()) as Body) : null;
  } catch {
    return null;
  }
}

/** Reads one of the server's JSON routes. Gives null if it does not answer. */
export const getJson = <Body>(path: string): Promise<Body | null> => fetchJson(path);

export const postJson = <Body>(path: string, body: object): Promise<Body | null> =>
  fetchJson(path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
