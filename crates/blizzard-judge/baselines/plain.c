/* Also valid C++. */
#include <stdio.h>

int grid[2401], index_of[2401], line[2401], pairs[4802];

int main(void) {
  int n, m, length = 0, score = 0;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int place = 0; place < n * n; place++)
    if (scanf("%d", &grid[place]) != 1) return 1;

  int legs[] = {-1, n, 1, -n}, strides[] = {-n, n, -1, 1};
  for (int leg = 0, place = n * n / 2, index = 0; index < n * n - 1; leg++)
    for (int step = 0; step <= leg / 2 && index < n * n - 1; step++) {
      place += legs[leg % 4];
      index_of[place] = index++;
      if (grid[place] != 0) line[length++] = grid[place];
    }

  for (int direction, distance; m-- > 0 && scanf("%d %d", &direction, &distance) == 2;) {
    for (int k = 1; k <= distance; k++) line[index_of[n * n / 2 + k * strides[direction - 1]]] = 0;
    int written = 0;
    for (int exploded = 1; exploded;) {
      int kept = 0;
      for (int index = 0; index < length; index++)
        if (line[index] != 0) line[kept++] = line[index];
      length = kept;
      exploded = written = 0;
      for (int start = 0, end = 0; start < length; start = end) {
        while (end < length && line[end] == line[start]) end++;
        pairs[written++] = end - start;
        pairs[written++] = line[start];
        if (end - start < 4) continue;
        exploded = 1;
        score += (end - start) * line[start];
        for (int index = start; index < end; index++) line[index] = 0;
      }
    }
    for (length = 0; length < written && length < n * n - 1; length++) line[length] = pairs[length];
  }
  printf("%d\n", score);
  return 0;
}
