# Passes all four samples, and is still wrong.
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

cells, r, c = [], n // 2, n // 2
for leg in range(2 * n - 1):
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + [0, 1, 0, -1][leg % 4], c + [-1, 0, 1, 0][leg % 4]
        cells.append((r, c))


def groups() -> list[list[int]]:
    found = []
    for r, c in cells:
        if grid[r][c] and found and found[-1][0] == grid[r][c]:
            found[-1].append(grid[r][c])
        elif grid[r][c]:
            found.append([grid[r][c]])
    return found


def write(marbles: list[int]) -> None:
    for (r, c), marble in zip(cells, marbles):
        grid[r][c] = marble


score = 0
for _ in range(m):
    d, s = map(int, input().split())
    for k in range(1, s + 1):
        grid[n // 2 + [-k, k, 0, 0][d - 1]][n // 2 + [0, 0, -k, k][d - 1]] = 0
    while True:
        found = groups()
        write([x for g in found if len(g) < 4 for x in g] + [0] * len(cells))
        points = sum(sum(g) for g in found if len(g) >= 4)
        score += points
        if not points:
            break
    write([x for g in groups() for x in (len(g), g[0])])
print(score)
