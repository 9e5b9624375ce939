n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
# cells[i] is the row and column of cell i + 1 of the spiral.
cells = []
# index_of[r][c] is the i of that cell.
index_of = [[0] * n for _ in range(n)]
# line[i] is the marble in cells[i], or 0.
# The line can be shorter than the spiral.
line = []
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
        i = index_of[n // 2 + dr * k][n // 2 + dc * k]
        if i < len(line):
            # CodeTree adds: exploded[line[i]] += 1
            line[i] = 0


# Drop the zeros from line.
def slide():
    global line
    line = [marble for marble in line if marble != 0]


# Set every run of 4 or more to 0, and count its marbles in exploded.
# Return whether any run exploded.
def explode():
    has_exploded = False
    start = 0
    while start < len(line):
        end = start
        while end < len(line) and line[end] == line[start]:
            end += 1
        if end - start >= 4:
            has_exploded = True
            exploded[line[start]] += end - start
            for i in range(start, end):
                line[i] = 0
        start = end
    return has_exploded


# Return the score: each marble in exploded is worth its number.
def score():
    return exploded[1] + 2 * exploded[2] + 3 * exploded[3]


# Replace each run by its length and its number.
# Keep at most n * n - 1 marbles.
def transform():
    global line
    pairs = []
    start = 0
    while start < len(line):
        end = start
        while end < len(line) and line[end] == line[start]:
            end += 1
        pairs += [end - start, line[start]]
        start = end
    line = pairs[: n * n - 1]


spiral()
for i, (r, c) in enumerate(cells):
    index_of[r][c] = i
line = [board[r][c] for r, c in cells]
for _ in range(m):
    d, s = map(int, input().split())
    blizzard(d, s)
    slide()
    while explode():
        slide()
    transform()
print(score())
