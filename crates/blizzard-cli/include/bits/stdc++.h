// What solutions expect of GCC's <bits/stdc++.h>, for compilers that lack it: Apple's, and the
// page's.
#pragma once

#include <algorithm>
#include <any>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

// Not <numbers>, <span> or <ranges>: they would take `numbers` and `span` from
// solutions written for C++17.
#if __cplusplus >= 202002L
#include <bit>
#include <compare>
#include <concepts>
#endif

// GCC's library has `__gcd` for all integers. libc++ has at most one for unsigned ones, so the name
// is redirected, and to one that a solution's own `gcd` cannot hide.
#ifndef __GLIBCXX__
namespace std {
template <class Integer> constexpr Integer __euclid_gcd(Integer a, Integer b) {
  return b == 0 ? a : __euclid_gcd<Integer>(b, a % b);
}

template <class Integer> constexpr int __floor_log2(Integer n) {
  return 63 - __builtin_clzll(n);
}
}
#define __gcd __euclid_gcd
#define __lg __floor_log2
#endif
