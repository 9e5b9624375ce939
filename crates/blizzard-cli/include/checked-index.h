// With the sanitizers: makes libstdc++ give a bad index and the size, in the words of the page.

#if __has_include(<debug/assertions.h>)
#include <cstdio>
#include <debug/assertions.h>

[[noreturn]] inline void __blizzard_bad_index(long __index, long __size) {
  std::fprintf(stderr, "runtime error: index %ld out of bounds: the size is %ld\n", __index, __size);
  __builtin_abort();
}

#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(index) \
  (index < this->size() ? (void)0 : __blizzard_bad_index(index, this->size()))
#endif
