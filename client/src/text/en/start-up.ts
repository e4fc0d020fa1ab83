/** Shown before any script runs, so the build writes these into the page itself. */
export const startUp = {
  loading: 'Plouf is loading. If nothing comes, reload the page.',
  failed: 'Plouf could not load. Check your connection, then try again.',
  reload: 'Reload',
  noScript: 'Plouf needs JavaScript.',
  tooOld: (browsers: string) =>
    `This browser is too old for Plouf. Update it, or use another. The oldest that can play: ${browsers}.`,
};
