// warm.js PROGRAM [ARGUMENT...] runs a program for each request, in a new V8 context.
// src/process/warm_server.hpp has the protocol. The context offers only synchronous reading and
// writing, which behave as in a fresh process. A program that wants more fails here, passes fresh,
// and from then on runs fresh.
'use strict';
const fs = require('fs');
const util = require('util');
const vm = require('vm');

const requests = 3;
const replies = 4;
const words = process.argv.slice(2);
const source = fs.readFileSync(words[0], 'utf8').replace(/^#!/, '//');
const script = new vm.Script(`(function (require, module, exports) {${source}\n})`);

function runCase() {
  let status;
  const write = (text) => {
    if (status === undefined) fs.writeSync(1, text);
    return true;
  };
  const log = (...values) => void write(util.format(...values) + '\n');
  const exit = (code) => {
    status ??= code ?? 0;
    throw new Error('exit');
  };
  const ownProcess = {argv: [process.argv[0], ...words], platform: 'linux', stdout: {write}, exit};
  const files = {
    readFileSync: (...values) => fs.readFileSync(...values),
    writeSync: (...values) => fs.writeSync(...values),
  };
  const ownModule = {exports: {}};
  const ownRequire = (name) => (name === 'fs' || name === 'node:fs' ? files : exit(1));
  ownRequire.main = ownModule;
  try {
    const context = vm.createContext({console: {log, error() {}}, process: ownProcess});
    script.runInContext(context)(ownRequire, ownModule, ownModule.exports);
  } catch {
    status ??= 1;
  }
  status ??= ownProcess.exitCode ?? 0;
  return status & 255;
}

const request = Buffer.alloc(32);
const reply = Buffer.alloc(8);
function serve() {
  fs.writeSync(replies, reply);
  if (fs.readSync(requests, request) !== request.length) return;
  if (request[0] !== 0) words[words.length - 1] = request.toString('utf8', 0, request.indexOf(0));
  reply.writeInt32LE(runCase() << 8);
  setImmediate(serve);  // old contexts are freed between turns of the event loop
}
serve();
