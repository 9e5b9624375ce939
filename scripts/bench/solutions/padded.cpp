#include <cstdio>
#include <vector>
using namespace std;

struct Place { int row, column; };
int n, m, board[52][52], burst[4];
vector<Place> path;

int &at(int cell) { return board[path[cell].row][path[cell].column]; }

void walk() {
  int down[] = {0, 1, 0, -1}, across[] = {-1, 0, 1, 0};
  int row = (n + 1) / 2, column = row;
  for (int leg = 0; row > 1 || column > 1; leg++) {
    for (int step = 0; step <= leg / 2 && (row > 1 || column > 1); step++) {
      row += down[leg % 4];
      column += across[leg % 4];
      path.push_back({row, column});
    }
  }
}

void pull() {
  int to = 0;
  for (int from = 0; from < n * n - 1; from++) {
    int marble = at(from);
    at(from) = 0;
    if (marble) at(to++) = marble;
  }
}

bool bomb() {
  bool any = false;
  int length = 1;
  for (int cell = 1; cell <= n * n - 1; cell++) {
    if (cell < n * n - 1 && at(cell) == at(cell - 1)) {
      length++;
      continue;
    }
    if (length >= 4 && at(cell - 1)) {
      burst[at(cell - 1)] += length;
      for (int back = 1; back <= length; back++) at(cell - back) = 0;
      any = true;
    }
    length = 1;
  }
  return any;
}

void split() {
  vector<int> pairs;
  for (int cell = 0; cell < n * n - 1 && at(cell); cell++) {
    if (cell > 0 && at(cell) == at(cell - 1)) pairs[pairs.size() - 2]++;
    else pairs.insert(pairs.end(), {1, at(cell)});
  }
  pairs.resize(n * n - 1);
  for (int cell = 0; cell < n * n - 1; cell++) at(cell) = pairs[cell];
}

int main() {
  scanf("%d %d", &n, &m);
  for (int row = 1; row <= n; row++)
    for (int column = 1; column <= n; column++) scanf("%d", &board[row][column]);
  walk();
  int dr[] = {0, -1, 1, 0, 0}, dc[] = {0, 0, 0, -1, 1};
  for (int turn = 0; turn < m; turn++) {
    int d, s;
    scanf("%d %d", &d, &s);
    for (int k = 1; k <= s; k++) board[(n + 1) / 2 + dr[d] * k][(n + 1) / 2 + dc[d] * k] = 0;
    pull();
    while (bomb()) pull();
    split();
  }
  printf("%d\n", burst[1] + 2 * burst[2] + 3 * burst[3]);
}
