#include <stdio.h>

int n, m, count, score;
int grid[51][51], cell_of[51][51], line[2500], next[5000];
int dr[4] = {0, 1, 0, -1}, dc[4] = {-1, 0, 1, 0};
int way[5] = {0, 3, 1, 0, 2};

void unroll(void) {
  int r = n / 2, c = n / 2, cell = 0;
  for (int leg = 0; cell < n * n - 1; leg++) {
    for (int step = 0; step <= leg / 2 && cell < n * n - 1; step++) {
      r += dr[leg % 4];
      c += dc[leg % 4];
      cell_of[r][c] = cell++;
      if (grid[r][c]) line[count++] = grid[r][c];
    }
  }
}

void compact(void) {
  int kept = 0;
  for (int i = 0; i < count; i++) {
    if (line[i] != -1) line[kept++] = line[i];
  }
  count = kept;
}

int explode(void) {
  int found = 0;
  for (int start = 0, end = 0; start < count; start = end) {
    while (end < count && line[end] == line[start]) end++;
    if (end - start < 4) continue;
    score += (end - start) * line[start];
    for (int i = start; i < end; i++) line[i] = -1;
    found = 1;
  }
  return found;
}

void transform(void) {
  int size = 0;
  for (int start = 0, end = 0; start < count; start = end) {
    while (end < count && line[end] == line[start]) end++;
    next[size++] = end - start;
    next[size++] = line[start];
  }
  count = size < n * n - 1 ? size : n * n - 1;
  for (int i = 0; i < count; i++) line[i] = next[i];
}

int main(void) {
  scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) scanf("%d", &grid[r][c]);
  unroll();
  while (m--) {
    int d, s;
    scanf("%d %d", &d, &s);
    for (int k = 1; k <= s; k++) {
      int cell = cell_of[n / 2 + dr[way[d]] * k][n / 2 + dc[way[d]] * k];
      if (cell < count) line[cell] = -1;
    }
    compact();
    while (explode()) compact();
    transform();
  }
  printf("%d\n", score);
  return 0;
}
