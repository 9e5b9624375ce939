from collections import deque

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
# cells[i] is the row and column of cell i + 1 of the spiral.
cells = []
# exploded[k] counts the marbles numbered k that have scored.
exploded = [0] * 4


# Fill cells, from the cell left of the shark to the top left corner.
def spiral():
    r = c = n // 2
    for leg in range(2 * n - 1):
        dr, dc = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
        for _ in range(min(leg // 2 + 1, n - 1)):
            r, c = r + dr, c + dc
            cells.append((r, c))


# Set the s cells next to the shark in direction d to 0.
# d is 1 up, 2 down, 3 left, 4 right.
# CodeTree: # d is 0 right, 1 down, 2 left, 3 up.
# CodeTree adds: # Count the marbles that are hit in exploded.
def blizzard(d, s):
    dr, dc = [(-1, 0), (1, 0), (0, -1), (0, 1)][d - 1]
    # CodeTree: dr, dc = [(0, 1), (1, 0), (0, -1), (-1, 0)][d]
    for k in range(1, s + 1):
        r, c = n // 2 + dr * k, n // 2 + dc * k
        # CodeTree adds: exploded[board[r][c]] += 1
        board[r][c] = 0


# Move the marbles toward the shark until no gap is left.
def slide():
    queue = deque()
    for r, c in cells:
        if board[r][c] != 0:
            queue.append(board[r][c])
    for r, c in cells:
        board[r][c] = queue.popleft() if queue else 0


# Set every run of 4 or more to 0, and count its marbles in exploded.
# Return whether any run exploded.
def explode():
    has_exploded = False
    stack = []
    for i, (r, c) in enumerate(cells):
        marble = board[r][c]
        if marble == 0:
            break
        stack.append((r, c))
        if i + 1 < len(cells) and board[cells[i + 1][0]][cells[i + 1][1]] == marble:
            continue
        if len(stack) >= 4:
            has_exploded = True
            exploded[marble] += len(stack)
            for row, column in stack:
                board[row][column] = 0
        stack = []
    return has_exploded


# Return the score: each marble in exploded is worth its number.
def score():
    return exploded[1] + 2 * exploded[2] + 3 * exploded[3]


# Replace each run by its length and its number.
# Keep at most n * n - 1 marbles.
def transform():
    queue = deque()
    stack = []
    for i, (r, c) in enumerate(cells):
        marble = board[r][c]
        if marble == 0:
            break
        stack.append((r, c))
        if i + 1 < len(cells) and board[cells[i + 1][0]][cells[i + 1][1]] == marble:
            continue
        queue += [len(stack), marble]
        stack = []
    for r, c in cells:
        board[r][c] = queue.popleft() if queue else 0


spiral()
for _ in range(m):
    d, s = map(int, input().split())
    blizzard(d, s)
    slide()
    while explode():
        slide()
    transform()
print(score())
