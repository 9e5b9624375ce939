#include <bits/stdc++.h>
using namespace std;

int grid[49][49], index_of[49][49];

int main() {
  int n, m, score = 0;
  cin >> n >> m;
  for (int row = 0; row < n; row++)
    for (int column = 0; column < n; column++) cin >> grid[row][column];

  vector<int> line;
  const int down[] = {0, 1, 0, -1}, right[] = {-1, 0, 1, 0}, heading[] = {3, 1, 0, 2};
  for (int leg = 0, row = n / 2, column = n / 2, index = 0; leg < 2 * n - 1; leg++)
    for (int step = 0; step < min(leg / 2 + 1, n - 1); step++) {
      row += down[leg % 4], column += right[leg % 4];
      index_of[row][column] = index++;
      if (grid[row][column]) line.push_back(grid[row][column]);
    }

  while (m--) {
    int direction, distance;
    cin >> direction >> distance;
    for (int k = distance, way = heading[direction - 1]; k >= 1; k--) {
      size_t index = index_of[n / 2 + down[way] * k][n / 2 + right[way] * k];
      if (index < line.size()) line.erase(line.begin() + index);
    }
    vector<int> pairs;
    for (bool exploded = true; exploded;) {
      vector<int> kept;
      pairs.clear();
      for (size_t start = 0, end = 0; start < line.size(); start = end) {
        while (end < line.size() && line[end] == line[start]) end++;
        int length = end - start;
        if (length >= 4) score += length * line[start];
        else kept.insert(kept.end(), length, line[start]);
        pairs.insert(pairs.end(), {length, line[start]});
      }
      exploded = kept.size() != line.size();
      line = kept;
    }
    pairs.resize(min<int>(pairs.size(), n * n - 1));
    line = pairs;
  }
  cout << score << "\n";
}
