const [, , ...rows] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
// A wall after each row keeps a step from wrapping round.
const cells = rows.join('#');
const stride = rows[0].length + 1;
const steps = new Int32Array(cells.length).fill(-1);
const queue = [cells.indexOf('S')];
steps[queue[0]] = 0;
for (const from of queue) {
  for (const to of [from - stride, from + stride, from - 1, from + 1]) {
    if (steps[to] === -1 && cells[to] !== '#') {
      steps[to] = steps[from] + 1;
      queue.push(to);
    }
  }
}
console.log(steps[cells.indexOf('G')]);
