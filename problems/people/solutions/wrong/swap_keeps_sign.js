// upsolve: verdict=WA fails-on="3 3 / 1 3 0 / 3 2 3 / 1 2 3"
const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const [n, m] = data;
const adj = Array.from({ length: n + 1 }, () => []);
for (let i = 0; i < m; i++) {
  let l = data[2 + 3 * i], r = data[3 + 3 * i];
  const d = data[4 + 3 * i];
  if (l > r) [l, r] = [r, l];
  adj[l].push(r, d);
  adj[r].push(l, -d);
}
const x = new Array(n + 1).fill(null);
let ok = true;
for (let s = 1; s <= n; s++) {
  if (x[s] !== null) continue;
  x[s] = 0;
  const stack = [s];
  while (stack.length) {
    const v = stack.pop();
    for (let i = 0; i < adj[v].length; i += 2) {
      const to = adj[v][i], want = x[v] + adj[v][i + 1];
      if (x[to] === null) {
        x[to] = want;
        stack.push(to);
      } else if (x[to] !== want) ok = false;
    }
  }
}
console.log(ok ? 'Yes' : 'No');
