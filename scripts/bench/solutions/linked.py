n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
score = 0


class Node:
    def __init__(self, marble):
        self.marble, self.next = marble, None


def append(last, marble):
    last.next = Node(marble)
    return last.next


def runs(node):
    while node:
        marble, length = node.marble, 0
        while node and node.marble == marble:
            node, length = node.next, length + 1
        yield length, marble


def rebuild(parts):
    last = head = Node(0)
    for length, marble in parts:
        for _ in range(length if marble else 0):
            last = append(last, marble)
    return head.next


last = head = Node(0)
r = c = n // 2
for leg in range(2 * n - 1):
    dr, dc = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        last = append(last, grid[r][c])

first = head.next
for _ in range(m):
    d, s = map(int, input().split())
    node, cell, k = first, 1, 1
    while node and k <= s:
        if cell == 4 * k * k + [0, 3, -1, -3, 1][d] * k:
            node.marble, k = 0, k + 1
        node, cell = node.next, cell + 1
    first = rebuild(runs(first))
    while points := sum(a * b for a, b in runs(first) if a >= 4):
        score += points
        first = rebuild(it for it in runs(first) if it[0] < 4)
    pairs = ((1, marble) for run in runs(first) for marble in run)
    first = rebuild(it for it, _ in zip(pairs, range(n * n - 1)))
print(score)
