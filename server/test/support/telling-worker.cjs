// Loaded before a server: a worker thread says when it starts, and when `require()` gives it an ES module.
const { writeSync } = require('node:fs');
const Module = require('node:module');
const { isModuleNamespaceObject } = require('node:util/types');
const { isMainThread } = require('node:worker_threads');

if (!isMainThread) {
  writeSync(2, 'A worker started\n');
  const load = Module.prototype.require;
  Module.prototype.require = function (id) {
    const loaded = load.call(this, id);
    if (isModuleNamespaceObject(loaded)) writeSync(2, `A worker required the ES module ${id}\n`);
    return loaded;
  };
}
