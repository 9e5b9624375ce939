from collections import deque

n, m = map(int, input().split())
rows = [list(map(int, input().split())) for _ in range(n)]
number = [[0] * n for _ in range(n)]
line = [0] * (n * n)

dr, dc = [0, 1, 0, -1], [-1, 0, 1, 0]
r, c, heading, cell = n // 2, n // 2, 0, 0
while (r, c) != (0, 0):
    for _ in range(min(heading // 2 + 1, n - 1)):
        r += dr[heading % 4]
        c += dc[heading % 4]
        cell += 1
        number[r][c] = cell
        line[cell] = rows[r][c]
    heading += 1

ways = [0, 3, 1, 0, 2]
counts = [0, 0, 0, 0]
for _ in range(m):
    d, s = map(int, input().split())
    for k in range(1, s + 1):
        line[number[n // 2 + dr[ways[d]] * k][n // 2 + dc[ways[d]] * k]] = 0
    queue = deque(marble for marble in line if marble)

    exploded = True
    while exploded:
        exploded = False
        kept: deque[int] = deque()
        while queue:
            marble, length = queue.popleft(), 1
            while queue and queue[0] == marble:
                queue.popleft()
                length += 1
            if length >= 4:
                counts[marble] += length
                exploded = True
            else:
                kept.extend([marble] * length)
        queue = kept

    line = [0]
    while queue and len(line) < n * n:
        marble, length = queue.popleft(), 1
        while queue and queue[0] == marble:
            queue.popleft()
            length += 1
        line += [length, marble]
    line += [0] * (n * n - len(line))

print(counts[1] + 2 * counts[2] + 3 * counts[3])
