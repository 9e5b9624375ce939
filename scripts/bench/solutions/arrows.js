const input = require("node:fs").readFileSync(0, "utf8");
const [n, , ...numbers] = input.trim().split(/\s+/).map(Number);
const casts = numbers.splice(n * n);

const runsOf = (line) => line.match(/1+|2+|3+/g) ?? [];
const isLong = (run) => run.length >= 4;
const slide = (line) => line.replaceAll("0", "");
const transform = (line) =>
  runsOf(line)
    .map((run) => `${run.length}${run[0]}`)
    .join("")
    .slice(0, n * n - 1);

let line = "";
let cell = (n * n - 1) / 2;
for (let leg = 0; leg < 2 * n - 1; leg++) {
  for (let step = 0; step < Math.min((leg >> 1) + 1, n - 1); step++) {
    cell += [-1, n, 1, -n][leg % 4];
    line += numbers[cell];
  }
}

let score = 0;
while (casts.length > 0) {
  const [d, s] = casts.splice(0, 2);
  for (let k = 1; k <= s; k++) {
    const at = 4 * k * k + [0, 3, -1, -3, 1][d] * k - 1;
    line = `${line.slice(0, at)}0${line.slice(at + 1)}`;
  }
  line = slide(line);
  while (runsOf(line).some(isLong)) {
    const runs = runsOf(line);
    for (const run of runs.filter(isLong)) score += run.length * run[0];
    line = runs.filter((run) => !isLong(run)).join("");
  }
  line = transform(line);
}
console.log(score);
