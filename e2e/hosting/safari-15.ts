import { createRequire } from 'node:module';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

function isMissing(feature): boolean {
  if (!feature.__compat) return false;
  const statements = [feature.__compat.support.safari_ios].flat();
  return !statements.some(
    ({ version_added: added, prefix, flags }) =>
      added && !prefix && !flags && parseFloat(added.replace('≤', '')) <= 15.4,
  );
}

/** The paths, such as `Array` then `toSorted`, of all that MDN's tables say that Safari 15.4 lacks on an iPad. */
function missingFrom(features, path: string[] = []): string[][] {
  return Object.entries(features).flatMap(([key, feature]) => {
    const name = key.replace(/_static$/, '');
    if (/[_@]/.test(name) || name === path.at(-1)) return [];
    return isMissing(feature) ? [[...path, name]] : missingFrom(feature, [...path, name]);
  });
}

function remove(paths: string[][]): void {
  for (const path of paths) {
    const owners =
      path[0] === 'Window' || path[0] === 'WorkerGlobalScope' ? path.slice(1, -1) : path.slice(0, -1);
    const owner =
      path[0] === 'TypedArray'
        ? Object.getPrototypeOf(Uint8Array)
        : owners.reduce((parent, name) => parent?.[name], globalThis);
    for (const holder of [owner, owner?.prototype]) if (holder) Reflect.deleteProperty(holder, path.at(-1));
  }
}

// Playwright itself calls checkVisibility in the page. The linter keeps it out of our code.
const MISSING = [...missingFrom(data.javascript.builtins), ...missingFrom(data.api)].filter(
  (path) => path.at(-1) !== 'checkVisibility',
);

/** A script that takes from a page or a worker every built-in and Web API that Safari 15.4 does not have. */
export const AS_SAFARI_15 = `(${remove})(${JSON.stringify(MISSING)});`;
