/** Reads one of the server's JSON routes. Gives null if it does not answer. */
export async function getJson<Body>(path: string): Promise<Body | null> {
  try {
    const response = await fetch(path);
    return response.ok ? ((await response.json()) as Body) : null;
  } catch {
    return null;
  }
}
