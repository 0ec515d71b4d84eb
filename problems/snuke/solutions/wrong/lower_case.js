// upsolve: verdict=WA cause=letter-case fails-on="1 1 / snuke"
const [h, w, ...cells] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const at = cells.indexOf('snuke');
console.log(String.fromCharCode(97 + at % w) + (Math.floor(at / w) + 1));
