// Loaded before a server: while the file CRASH_SWITCH exists, a worker thread dies instead of answering.
const { existsSync } = require('node:fs');
const { isMainThread, MessagePort } = require('node:worker_threads');

if (!isMainThread) {
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (message, ...rest) {
    if (message?.taskId !== undefined && existsSync(process.env.CRASH_SWITCH)) process.exit(1);
    return postMessage.call(this, message, ...rest);
  };
}
