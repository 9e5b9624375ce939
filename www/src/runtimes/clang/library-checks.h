// Stands in for libc++'s <__assert>, so that a failed `index < size` gives both numbers.

#pragma once
#pragma GCC system_header
#include_next <__assert>

extern "C" __PAGE_IMPORT(badIndex) __attribute__((noreturn)) void __page_bad_index(__SIZE_TYPE__, __SIZE_TYPE__);

struct __page_Index {
  __SIZE_TYPE__ __value;
  operator __SIZE_TYPE__() const { return __value; }
  template <class _Size>
  bool operator<(_Size __size) const {
    if (__value >= __size) __page_bad_index(__value, __size);
    return true;
  }
};

// `->*` binds more tightly than `<`, so it gets the left side of a comparison.
struct __page_LeftSide {
  __page_Index operator->*(__SIZE_TYPE__ __index) const { return {__index}; }
  template <class _Other>
  const _Other& operator->*(const _Other& __other) const { return __other; }
};

#undef _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS
#define _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(expression, message) \
  (static_cast<bool>(expression) ? (void)0 : ((void)(__page_LeftSide()->*expression), __page_check_failed(message)))
