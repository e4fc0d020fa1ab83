export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // A scoping class is written thousands of times, so a short one counts toward the size budget.
    cssHash: ({ hash, filename }) => `s${hash(filename.replace(/.*[\\/]src[\\/]/, '')).slice(-4)}`,
  },
};
