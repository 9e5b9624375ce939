import re

n, m = map(int, input().split())
grid = [input().split() for _ in range(n)]
line = ""
r = c = n // 2
for leg in range(2 * n - 1):
    dr, dc = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        line += grid[r][c]

score = 0
for _ in range(m):
    d, s = map(int, input().split())
    for k in range(1, s + 1):
        at = 4 * k * k + [0, 3, -1, -3, 1][d] * k - 1
        line = line[:at] + "0" + line[at + 1:]
    line = line.replace("0", "")
    while long_runs := re.findall("1111+|2222+|3333+", line):
        score += sum(map(int, "".join(long_runs)))
        line = re.sub("1111+|2222+|3333+", "", line)
    runs = re.findall("1+|2+|3+", line)
    line = "".join(f"{len(run)}{run[0]}" for run in runs)[:n * n - 1]
print(score)
