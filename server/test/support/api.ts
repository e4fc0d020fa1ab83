import type { Site } from './client.ts';

/** Whoever a request is made for. Without one, it is a stranger's. */
export type Asker = { token: string };

export const get = ({ url }: Site, path: string, asker?: Asker): Promise<Response> =>
  fetch(url + path, { redirect: 'manual', headers: asker ? { authorization: `Bearer ${asker.token}` } : {} });

export const statusOf = async (site: Site, path: string, asker?: Asker): Promise<number> =>
  (await get(site, path, asker)).status;

export const textOf = async (site: Site, path: string, asker?: Asker): Promise<string> =>
  (await get(site, path, asker)).text();

/** A route of the API that must answer. */
export async function readApi<Answer>(site: Site, path: string, asker?: Asker): Promise<Answer> {
  const response = await get(site, `api/${path}`, asker);
  if (!response.ok) throw new Error(`/api/${path} answers ${response.status}`);
  return (await response.json()) as Answer;
}
