// Loaded before a server, so that the process that started it can measure it without the server's help.
const { constants, PerformanceObserver } = require('node:perf_hooks');
const { isMainThread } = require('node:worker_threads');

if (isMainThread) {
  const realNow = Date.now;
  let skippedMs = 0;
  let fullCollections = 0;
  new PerformanceObserver((list) => {
    for (const { detail } of list.getEntries())
      if (detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR) fullCollections++;
  }).observe({ type: 'gc' });
  process.on('message', ({ collect = false, skipMs = 0 }) => {
    skippedMs += skipMs;
    if (collect) for (let pass = 0; pass < 3; pass++) globalThis.gc();
    const { user, system } = process.cpuUsage();
    const heapBytes = process.memoryUsage().heapUsed;
    const peakResidentBytes = process.resourceUsage().maxRSS * 1024;
    process.send({ cpuMicros: user + system, heapBytes, peakResidentBytes, fullCollections });
  });
  process.channel.unref();
  if (process.env.PROBE_CLOCK) Date.now = () => realNow() + skippedMs;
}
