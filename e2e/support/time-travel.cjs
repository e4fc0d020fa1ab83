// Preloaded into a server, so that a test can let minutes pass. The file holds how many milliseconds have.
const { readFileSync } = require('node:fs');

const realNow = Date.now;
Date.now = () => realNow() + Number(readFileSync(process.env.SKIPPED_MS_FILE, 'utf8'));
