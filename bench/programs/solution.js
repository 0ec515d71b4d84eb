// The greatest sum of a run of one or more neighbours, in one pass.
const [, ...values] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let best = values[0];
let endingHere = 0;
for (const value of values) {
  endingHere = Math.max(endingHere + value, value);
  best = Math.max(best, endingHere);
}
console.log(best);
