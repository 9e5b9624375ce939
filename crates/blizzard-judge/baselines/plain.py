import sys

read = sys.stdin.readline
n, m = map(int, read().split())
grid = [list(map(int, read().split())) for _ in range(n)]

spiral = []
row = column = n // 2
for leg in range(2 * n - 1):
    down, right = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
    for _ in range(min(leg // 2 + 1, n - 1)):
        row, column = row + down, column + right
        spiral.append((row, column))
index_of = {place: index for index, place in enumerate(spiral)}
line = [grid[row][column] for row, column in spiral if grid[row][column]]


def runs(marbles):
    found = []
    for marble in marbles:
        if found and found[-1][1] == marble:
            found[-1][0] += 1
        else:
            found.append([1, marble])
    return found


score = 0
for _ in range(m):
    direction, distance = map(int, read().split())
    down, right = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction - 1]
    hit = {index_of[n // 2 + down * k, n // 2 + right * k] for k in range(1, distance + 1)}
    line = [marble for index, marble in enumerate(line) if index not in hit]
    while True:
        kept = []
        for length, marble in runs(line):
            if length >= 4:
                score += length * marble
            else:
                kept += [marble] * length
        if len(kept) == len(line):
            break
        line = kept
    pairs = [value for pair in runs(line) for value in pair]
    line = pairs[: n * n - 1]
print(score)
