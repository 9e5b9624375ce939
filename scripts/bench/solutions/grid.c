#include <stdio.h>
#include <string.h>

int n, m, answer, map[49][49], fresh[49][49], ys[2401], xs[2401];

int run_from(int first) {
  int last = first;
  while (last + 1 < n * n && map[ys[last + 1]][xs[last + 1]] == map[ys[first]][xs[first]]) last++;
  return last - first + 1;
}

int sweep(void) {
  int to = 1, points = 0;
  memset(fresh, 0, sizeof fresh);
  for (int cell = 1; cell < n * n; cell++) {
    if (!map[ys[cell]][xs[cell]]) continue;
    fresh[ys[to]][xs[to]] = map[ys[cell]][xs[cell]];
    to++;
  }
  memcpy(map, fresh, sizeof map);
  for (int cell = 1, length; cell < to; cell += length) {
    length = run_from(cell);
    if (length < 4) continue;
    points += length * map[ys[cell]][xs[cell]];
    for (int k = 0; k < length; k++) map[ys[cell + k]][xs[cell + k]] = 0;
  }
  answer += points;
  return points;
}

void regroup(void) {
  int to = 1;
  memset(fresh, 0, sizeof fresh);
  for (int cell = 1; cell < n * n && to < n * n && map[ys[cell]][xs[cell]]; to += 2) {
    int length = run_from(cell);
    fresh[ys[to]][xs[to]] = length;
    fresh[ys[to + 1]][xs[to + 1]] = map[ys[cell]][xs[cell]];
    cell += length;
  }
  memcpy(map, fresh, sizeof map);
}

int main(void) {
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n * n; i++) scanf("%d", &map[i / n][i % n]);
  ys[0] = xs[0] = n / 2;
  for (int leg = 0, cell = 1; cell < n * n; leg++)
    for (int step = 0; step <= leg / 2 && cell < n * n; step++, cell++) {
      ys[cell] = ys[cell - 1] + (leg % 4 == 1) - (leg % 4 == 3);
      xs[cell] = xs[cell - 1] + (leg % 4 == 2) - (leg % 4 == 0);
    }
  for (int turn = 0, d, s; turn < m; turn++) {
    scanf("%d %d", &d, &s);
    for (int k = 1; k <= s; k++) map[n / 2 + k * ((d == 2) - (d == 1))][n / 2 + k * ((d == 4) - (d == 3))] = 0;
    while (sweep()) {}
    regroup();
  }
  printf("%d\n", answer);
}
