import { expect, test } from "vitest";
import { findOrderDependence } from "../../src/runtimes/clang/argument-order.ts";

const HELPERS = `int score, at, data[9]; queue<int> q;
int number() { int n; scanf("%d", &n); return n; }
int next(int step) { return data[at += step]; }
int explode() { for (int i = 0; i < 9; i++) score += i; return 1; }
int cast() { return explode(); }
int take() { int first = q.front(); q.pop(); return first; }
int advance(int &place) { return place++; }
int count() { static int calls; return calls++; }
int twice(int n) { n *= 2; return n; }
int sum(int n) { int total = 0; for (int i = 0; i < n; i++) total += data[i]; return total + (n ? sum(n - 1) : 0); }
#define gc getchar
int digit() { return gc() - 48; }
struct Reader { int one() { int n; cin >> n; return n; } } in;
int doubled(vector<int> all) { for (auto &n : all) n *= 2; return all[0]; }
void add(int &to, int more) { to += more; }
`;
const find = (call) => findOrderDependence(`${HELPERS}int main() { int i, n; ${call}; }`, []);

test.each([
  "f(number(), number())",
  "f(getchar(), number())",
  "f(next(1), next(2))",
  'printf("%d %d", score, cast())',
  "make_pair(q.front(), take())",
  "f(advance(i), data[i])",
  "f(count(), count())",
  "pair<int, int> both(number(), number())",
  "new Cast(number(), number())",
  "f(in.one(), in.one())",
  "f(digit(), digit())",
])("the order of the arguments matters in %s", (call) => expect(find(call)).toBeDefined());

test.each([
  "f(twice(n), twice(n))",
  "max(sum(i), sum(n))",
  "f(i, explode())",
  "max(n, doubled({1}))",
  "add(score, explode())",
  "f(number(), next(1))",
  "q.push(q.front())",
  "for_each(data, data + score, [](int it) { score += it; })",
])("the order of the arguments does not matter in %s", (call) =>
  expect(find(call)).toBeUndefined(),
);
