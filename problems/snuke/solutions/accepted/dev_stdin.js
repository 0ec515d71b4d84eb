// Opens /dev/stdin by name.
const text = require('fs').readFileSync('/dev/stdin').toString();
const rows = text.trim().split('\n').map((line) => line.trim().split(' '));
const row = rows.findIndex((words) => words.includes('snuke'));
console.log(String.fromCharCode(65 + rows[row].indexOf('snuke')) + row);
