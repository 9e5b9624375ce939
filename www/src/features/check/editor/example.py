# Passes all four samples, and is still wrong.
n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
centre = n // 2

order, r, c = [], centre, centre
for leg in range(2 * n - 1):
    dr, dc = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        order.append((r, c))


def blizzard(d: int, s: int) -> None:
    dr, dc = [(-1, 0), (1, 0), (0, -1), (0, 1)][d - 1]
    for k in range(1, s + 1):
        board[centre + dr * k][centre + dc * k] = 0


def slide() -> None:
    marbles = [board[r][c] for r, c in order if board[r][c]]
    for i, (r, c) in enumerate(order):
        board[r][c] = marbles[i] if i < len(marbles) else 0


def runs() -> list[list[tuple[int, int]]]:
    found, last = [], 0
    for r, c in order:
        if board[r][c] == 0:
            break
        if board[r][c] != last:
            found.append([])
        found[-1].append((r, c))
        last = board[r][c]
    return found


def explode() -> int:
    points = 0
    for run in runs():
        if len(run) >= 4:
            for r, c in run:
                points += board[r][c]
                board[r][c] = 0
    return points


def transform() -> None:
    pairs = []
    for run in runs():
        r, c = run[0]
        pairs += [len(run), board[r][c]]
    for i in range(min(len(pairs), len(order))):
        r, c = order[i]
        board[r][c] = pairs[i]


score = 0
for _ in range(m):
    blizzard(*map(int, input().split()))
    slide()
    while points := explode():
        score += points
        slide()
    transform()
print(score)
