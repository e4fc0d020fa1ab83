// Old syntax on purpose: this file must run on the very versions that it turns away.
var parts = process.versions.node.split('.').map(Number);
var major = parts[0] || 0;
var minor = parts[1] || 0;

if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major >= 24)) {
  console.error(
    'Plouf needs Node.js 20.19+, 22.13+ or 24+, and this is ' +
      process.versions.node +
      ': see https://nodejs.org',
  );
  process.exit(2);
}
