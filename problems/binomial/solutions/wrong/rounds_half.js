// upsolve: verdict=WA fails-on="3 / 7 9 3"
const a = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).slice(1).map(Number);
const top = a.reduce((x, y) => Math.max(x, y));
const half = Math.round(top / 2);
let best = -1;
for (const x of a) {
  if (x === top) continue;
  if (best < 0 || Math.abs(x - half) < Math.abs(best - half)) best = x;
}
console.log(top + ' ' + best);
