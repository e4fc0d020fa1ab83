// Loaded before a server, so that the process that started it can measure it without the server's help.
const { isMainThread } = require('node:worker_threads');

if (isMainThread) {
  const realNow = Date.now;
  let skippedMs = 0;
  process.on('message', ({ collect = false, skipMs = 0 }) => {
    skippedMs += skipMs;
    if (collect) for (let pass = 0; pass < 3; pass++) globalThis.gc();
    const { user, system } = process.cpuUsage();
    const { heapUsed, rss } = process.memoryUsage();
    process.send({ cpuMicros: user + system, heapBytes: heapUsed, residentBytes: rss });
  });
  process.channel.unref();
  if (process.env.PROBE_CLOCK) Date.now = () => realNow() + skippedMs;
}
