#!/usr/bin/env node
require('./node-version.cjs');

var cli = '../dist/server/cli.js';
import(cli);
