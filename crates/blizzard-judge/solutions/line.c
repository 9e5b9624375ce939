#include <stdbool.h>
#include <stdio.h>

int n, m;
int board[49][49];
// cells[i] is the row and column of cell i + 1 of the spiral.
int cells[2400][2];
// index_of[r][c] is the i of that cell.
int index_of[49][49];
// line[i] is the marble in cells[i], or 0.
// The line can be shorter than the spiral.
int line[2400];
// The line has this many cells.
int length;
// exploded[k] counts the marbles numbered k that have scored.
int exploded[4];

// Fill cells, from the cell left of the shark to the top left corner.
void spiral(void) {
    int dr[] = {0, 1, 0, -1}, dc[] = {-1, 0, 1, 0};
    int r = n / 2, c = n / 2, i = 0;
    for (int leg = 0; leg < 2 * n - 1; leg++) {
        for (int k = 0; k <= leg / 2 && k < n - 1; k++) {
            r += dr[leg % 4];
            c += dc[leg % 4];
            cells[i][0] = r;
            cells[i][1] = c;
            i++;
        }
    }
}

// Set the s cells next to the shark in direction d to 0.
// d is 1 up, 2 down, 3 left, 4 right.
// CodeTree: // d is 0 right, 1 down, 2 left, 3 up.
// CodeTree adds: // Count the marbles that are hit in exploded.
void blizzard(int d, int s) {
    int dr[] = {0, -1, 1, 0, 0}, dc[] = {0, 0, 0, -1, 1};
    // CodeTree: int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    for (int k = 1; k <= s; k++) {
        int i = index_of[n / 2 + dr[d] * k][n / 2 + dc[d] * k];
        if (i < length) {
            // CodeTree adds: exploded[line[i]]++;
            line[i] = 0;
        }
    }
}

// Drop the zeros from line.
void slide(void) {
    int kept = 0;
    for (int i = 0; i < length; i++) {
        if (line[i] != 0) line[kept++] = line[i];
    }
    length = kept;
}

// Set every run of 4 or more to 0, and count its marbles in exploded.
// Return whether any run exploded.
bool explode(void) {
    bool has_exploded = false;
    for (int start = 0, end = 0; start < length; start = end) {
        while (end < length && line[end] == line[start]) end++;
        if (end - start >= 4) {
            has_exploded = true;
            exploded[line[start]] += end - start;
            for (int i = start; i < end; i++) line[i] = 0;
        }
    }
    return has_exploded;
}

// Return the score: each marble in exploded is worth its number.
int score(void) {
    return exploded[1] + 2 * exploded[2] + 3 * exploded[3];
}

// Replace each run by its length and its number.
// Keep at most n * n - 1 marbles.
void transform(void) {
    int pairs[2400];
    int count = 0;
    for (int start = 0, end = 0; start < length && count < n * n - 1; start = end) {
        while (end < length && line[end] == line[start]) end++;
        pairs[count++] = end - start;
        pairs[count++] = line[start];
    }
    for (int i = 0; i < count; i++) line[i] = pairs[i];
    length = count;
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) scanf("%d", &board[r][c]);
    }
    spiral();
    length = n * n - 1;
    for (int i = 0; i < length; i++) {
        int r = cells[i][0], c = cells[i][1];
        index_of[r][c] = i;
        line[i] = board[r][c];
    }
    for (int turn = 0; turn < m; turn++) {
        int d, s;
        scanf("%d %d", &d, &s);
        blizzard(d, s);
        slide();
        while (explode()) {
            slide();
        }
        transform();
    }
    printf("%d\n", score());
}
