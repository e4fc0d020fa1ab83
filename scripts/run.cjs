// Every npm script starts here, so that a Node that is too old gets one clear line and not a syntax error.
require('../bin/node-version.cjs');

var task = process.argv.splice(2, 1)[0];
import('./' + task + '.js');
