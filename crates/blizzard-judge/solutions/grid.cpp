#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

int n, m;
int board[49][49];
// cells[i] is the row and column of cell i + 1 of the spiral.
vector<pair<int, int>> cells;
// exploded[k] counts the marbles numbered k that have scored.
int exploded[4];

// Fill cells, from the cell left of the shark to the top left corner.
void spiral() {
    int dr[] = {0, 1, 0, -1}, dc[] = {-1, 0, 1, 0};
    int r = n / 2, c = n / 2;
    for (int leg = 0; leg < 2 * n - 1; leg++) {
        for (int k = 0; k <= leg / 2 && k < n - 1; k++) {
            r += dr[leg % 4];
            c += dc[leg % 4];
            cells.push_back({r, c});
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
        int r = n / 2 + dr[d] * k, c = n / 2 + dc[d] * k;
        // CodeTree adds: exploded[board[r][c]]++;
        board[r][c] = 0;
    }
}

// Move the marbles toward the shark until no gap is left.
void slide() {
    queue<int> marbles;
    for (auto [r, c] : cells) {
        if (board[r][c] != 0) marbles.push(board[r][c]);
    }
    for (auto [r, c] : cells) {
        board[r][c] = marbles.empty() ? 0 : marbles.front();
        if (!marbles.empty()) marbles.pop();
    }
}

// Set every run of 4 or more to 0, and count its marbles in exploded.
// Return whether any run exploded.
bool explode() {
    bool has_exploded = false;
    vector<pair<int, int>> stack;
    int size = cells.size();
    for (int i = 0; i < size; i++) {
        int marble = board[cells[i].first][cells[i].second];
        if (marble == 0) break;
        stack.push_back(cells[i]);
        if (i + 1 < size && board[cells[i + 1].first][cells[i + 1].second] == marble) continue;
        if (stack.size() >= 4) {
            has_exploded = true;
            exploded[marble] += stack.size();
            for (auto [r, c] : stack) board[r][c] = 0;
        }
        stack.clear();
    }
    return has_exploded;
}

// Return the score: each marble in exploded is worth its number.
int score() {
    return exploded[1] + 2 * exploded[2] + 3 * exploded[3];
}

// Replace each run by its length and its number.
// Keep at most n * n - 1 marbles.
void transform() {
    queue<int> marbles;
    vector<pair<int, int>> stack;
    int size = cells.size();
    for (int i = 0; i < size; i++) {
        int marble = board[cells[i].first][cells[i].second];
        if (marble == 0) break;
        stack.push_back(cells[i]);
        if (i + 1 < size && board[cells[i + 1].first][cells[i + 1].second] == marble) continue;
        marbles.push(stack.size());
        marbles.push(marble);
        stack.clear();
    }
    for (auto [r, c] : cells) {
        board[r][c] = marbles.empty() ? 0 : marbles.front();
        if (!marbles.empty()) marbles.pop();
    }
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cin >> board[r][c];
    }
    spiral();
    for (int turn = 0; turn < m; turn++) {
        int d, s;
        cin >> d >> s;
        blizzard(d, s);
        slide();
        while (explode()) {
            slide();
        }
        transform();
    }
    cout << score() << "\n";
}
