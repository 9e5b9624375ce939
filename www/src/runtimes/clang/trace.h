// Comes before a traced program, after prelude.h. It keeps the last value of each variable, and
// calls JavaScript only for those that have changed: see tracing.ts.
//
// A value is kept as the words that trace-writer.ts describes. Its depth is 0 for a number, 1 for a
// list or a record of numbers, and 2 for a list of those or a map.

// The program's checks would make reading several times slower.
#pragma clang attribute push(__attribute__((no_sanitize("coverage", "undefined"))), apply_to = function)

#ifdef __cplusplus
extern "C" {
#endif

__PAGE_IMPORT(call) void __page_call(int function);
__PAGE_IMPORT(return) void __page_return(void);
__PAGE_IMPORT(set) void __page_set(int variable, const int* words, int count);

// The heap: a pointer is read as an array only if it points to the start of a block in use.

typedef __SIZE_TYPE__ __page_size;
static struct __page_block {
  const void* start;
  __page_size bytes;
}* __page_blocks;
enum { __PAGE_BLOCKS = 1 << 16 };

static struct __page_block* __page_block_at(const void* start) {
  return &__page_blocks[(__page_size)start / 16 % __PAGE_BLOCKS];
}

static void* __page_allocated(void* start, __page_size bytes) {
  if (start) *__page_block_at(start) = (struct __page_block){start, bytes};
  return start;
}

static int __page_heap_count(const void* start, int size) {
  return __page_block_at(start)->start == start ? __page_block_at(start)->bytes / size : 0;
}

void* __real_malloc(__page_size);
void* __real_calloc(__page_size, __page_size);
void* __real_realloc(void*, __page_size);
void __real_free(void*);

void* __wrap_malloc(__page_size bytes) { return __page_allocated(__real_malloc(bytes), bytes); }
void* __wrap_calloc(__page_size count, __page_size size) {
  return __page_allocated(__real_calloc(count, size), count * size);
}
void* __wrap_realloc(void* start, __page_size bytes) {
  return __page_allocated(__real_realloc(__page_allocated(start, 0), bytes), bytes);
}
void __wrap_free(void* start) { __real_free(__page_allocated(start, 0)); }

// Writing a value over the last one, and noting whether they differ.

/** The most that a value takes: a map's two lists of narrow rows, of which the last may be wide. */
enum { __PAGE_WORDS = 2 * (__PAGE_ITEMS * (__PAGE_NARROW_ROW + 2) + __PAGE_SIDE) };

static struct {
  int* next;
  int has_changed, longest_list, rows, most_rows;
} __page_out;

static void __page_put(int word) {
  __page_out.has_changed |= *__page_out.next != word;
  *__page_out.next++ = word;
}

static void __page_put_clamped(long long value) {
  __page_put(value > __INT_MAX__ ? __INT_MAX__ : value < ~__INT_MAX__ ? ~__INT_MAX__ : value);
}

/** Gives how many bare numbers must follow. */
static int __page_begin_numbers(int tag, unsigned length) {
  if (length > __page_out.longest_list) length = __page_out.longest_list;
  if (length > __PAGE_NARROW_ROW) __page_out.most_rows = __PAGE_SIDE;
  int* words = __page_out.next;
  __page_out.next += 2;
  if (words[0] != tag || words[1] != (int)-length) __page_out.has_changed = 1, words[0] = tag, words[1] = -length;
  return length;
}

/** Gives the place of the count, for `__page_end_rows`. */
static int* __page_begin_rows(void) {
  __page_out.rows = 0;
  __page_out.most_rows = __PAGE_ITEMS;
  __page_put(__PAGE_LIST);
  return __page_out.next++;
}

/** Says whether there is room for another row, which must then follow. */
__attribute__((always_inline)) static int __page_add_row(void) {
  return __page_out.rows < __page_out.most_rows && ++__page_out.rows;
}

static void __page_end_rows(int* count) {
  __page_out.has_changed |= *count != __page_out.rows;
  *count = __page_out.rows;
}

/** Writes `count` items that lie side by side, each of `size` bytes. */
typedef void (*__page_reader)(const void* items, int count, int size);

/** Most of a traced run is spent here, so it compares eight at a time. */
static void __page_read_ints(const int* items, int count) {
  typedef long long __attribute__((aligned(4))) Two;
  const Two *now = (const Two*)items, *last = (const Two*)__page_out.next;
  int same = 0;
  for (; same + 8 <= count; same += 8, now += 4, last += 4)
    if ((now[0] ^ last[0]) | (now[1] ^ last[1]) | (now[2] ^ last[2]) | (now[3] ^ last[3])) break;
  while (same < count && items[same] == __page_out.next[same]) same++;
  __page_out.next += same;
  while (same < count) __page_put(items[same++]);
}

static void __page_read_signed(const void* items, int count, int size) {
  if (size == 4) return __page_read_ints((const int*)items, count);
  for (int i = 0; i < count; i++)
    __page_put_clamped(size == 1   ? ((const signed char*)items)[i]
                       : size == 2 ? ((const short*)items)[i]
                                   : ((const long long*)items)[i]);
}

static void __page_read_unsigned(const void* items, int count, int size) {
  for (int i = 0; i < count; i++) {
    unsigned long long value = size == 1   ? ((const unsigned char*)items)[i]
                               : size == 2 ? ((const unsigned short*)items)[i]
                               : size == 4 ? ((const unsigned*)items)[i]
                                           : ((const unsigned long long*)items)[i];
    __page_put(value > __INT_MAX__ ? __INT_MAX__ : value);
  }
}

static void __page_read_int_structs(const void* items, int count, int size) {
  for (int i = 0; i < count && __page_add_row(); i++)
    __page_read_ints((const int*)items + i * size / 4, __page_begin_numbers(__PAGE_RECORD, size / 4));
}

// The variables that are in scope.

/** In place of a dimension's length. */
enum { __PAGE_ABSENT = -1, __PAGE_POINTER = -2 };

/** A variable, as up to two dimensions of items. */
typedef struct {
  const void* address;
  int rows, columns, item_size;
  __page_reader read;
  int item_depth;
} __page_place;

static struct {
  __page_place place;
  /** Of words, or -1 if JavaScript does not have the value. */
  int count;
  /** It was hidden until now. After a recursive call, its value must follow the return. */
  int is_uncovered;
} __page_variables[__PAGE_MOST_VARIABLES];
static int (*__page_words)[__PAGE_WORDS];
static int __page_variable_count;

/** What inner blocks and recursive calls hide. It is off the stack, which new locals inherit. */
enum { __PAGE_MOST_HIDDEN = 1 << 16 };
static __page_place* __page_hidden;
static int __page_hidden_count;

/** New pages of memory, which leave the program's heap as it is. */
static void* __page_zeros(__page_size bytes) {
  return (void*)(__builtin_wasm_memory_grow(0, bytes / 65536 + 1) * 65536);
}

/** As static arrays, these megabytes would go into the object file and make a build far slower. */
__attribute__((constructor(1))) static void __page_start(void) {
  __page_blocks = (__typeof__(__page_blocks))__page_zeros(__PAGE_BLOCKS * sizeof *__page_blocks);
  __page_words = (__typeof__(__page_words))__page_zeros(__PAGE_MOST_VARIABLES * sizeof *__page_words);
  __page_hidden = (__page_place*)__page_zeros(__PAGE_MOST_HIDDEN * sizeof *__page_hidden);
}

static const char* __page_first(const void* address, int length) {
  return length == __PAGE_POINTER ? *(const char* const*)address : (const char*)address;
}

static int __page_length(const void* first, int length, int size) {
  return length == __PAGE_POINTER ? __page_heap_count(first, size) : length;
}

static void __page_read_place(const __page_place* place) {
  int columns = place->columns, size = place->item_size;
  if (place->rows == __PAGE_ABSENT) {
    if (!place->item_depth) __page_put(__PAGE_NUMBER);
    return place->read(place->address, 1, size);
  }
  int stride = columns == __PAGE_ABSENT ? size : columns == __PAGE_POINTER ? sizeof(void*) : columns * size;
  const char* first = __page_first(place->address, place->rows);
  int rows = __page_length(first, place->rows, stride);
  if (rows == 0) return;
  if (columns == __PAGE_ABSENT && !place->item_depth)
    return place->read(first, __page_begin_numbers(__PAGE_LIST, rows), size);
  int* count = __page_begin_rows();
  if (columns == __PAGE_ABSENT) place->read(first, rows, size);
  else for (int row = 0; row < rows && __page_add_row(); row++) {
    const char* items = __page_first(first + row * stride, columns);
    place->read(items, __page_begin_numbers(__PAGE_LIST, __page_length(items, columns, size)), size);
  }
  __page_end_rows(count);
}

__attribute__((noinline)) static void __page_report(int id) {
  const __page_place* place = &__page_variables[id].place;
  int depth = (place->rows != __PAGE_ABSENT) + (place->columns != __PAGE_ABSENT) + place->item_depth;
  if (!place->read || depth > 2) return;
  __page_out.next = __page_words[id];
  __page_out.has_changed = __page_out.rows = 0;
  __page_out.longest_list = depth == 2 ? __PAGE_SIDE : __PAGE_ITEMS;
  __page_out.most_rows = __PAGE_ITEMS;
  __page_read_place(place);
  int count = __page_out.next - __page_words[id];
  // A pointer to anything but a block of the heap has no value to show.
  if (count == 0) return;
  if (__page_out.has_changed || count != __page_variables[id].count)
    __page_set(id, __page_words[id], __page_variables[id].count = count);
}

__attribute__((noinline)) static void __page_report_all(int is_returning) {
  for (int id = 0; id < __page_variable_count; id++) {
    if (!__page_variables[id].place.read || (is_returning && __page_variables[id].is_uncovered)) continue;
    __page_variables[id].is_uncovered = 0;
    __page_report(id);
  }
}

__attribute__((noinline)) static int __page_watch(
    int id, const void* address, int rows, int columns, int size, __page_reader read, int depth) {
  if (__page_hidden_count++ >= __PAGE_MOST_HIDDEN) return id;
  __page_hidden[__page_hidden_count - 1] = __page_variables[id].place;
  __page_variables[id].place = (__page_place){address, rows, columns, size, read, depth};
  __page_variables[id].count = -1;
  if (id >= __page_variable_count) __page_variable_count = id + 1;
  return id;
}

__attribute__((noinline)) static void __page_unwatch(int id) {
  if (--__page_hidden_count >= __PAGE_MOST_HIDDEN) return;
  __page_report(id);
  __page_variables[id].place = __page_hidden[__page_hidden_count];
  __page_variables[id].is_uncovered = 1;
  __page_variables[id].count = -1;
}

// What instrument.ts and traced-variables.ts insert. The macros avoid `int`, which programs redefine.

static void __page_traced_step(int line) { __page_report_all(0), __page_step(line); }
static int __page_begin_call(int function) { return __page_report_all(0), __page_call(function), 0; }
static void __page_end_call(int* unused) { __page_report_all(1), __page_return(); }
__attribute__((always_inline)) static void __page_end_scope(int* id) { __page_unwatch(*id); }

#define __page_step __page_traced_step
#define __PAGE_PASTE(a, b) a##b
#define __PAGE_NAME(number) __PAGE_PASTE(__page_guard_, number)
#define __PAGE_GUARD(end) signed __PAGE_NAME(__COUNTER__) __attribute__((__cleanup__(end)))
#define __PAGE_CALL(function) __PAGE_GUARD(__page_end_call) = __page_begin_call(function);
// A guard comes after its variable, and so ends before the variable is destroyed.
#define __PAGE_LOCAL(...) __PAGE_GUARD(__page_end_scope) = __page_watch(__VA_ARGS__);
#define __PAGE_LENGTH(array) (sizeof(array) / sizeof(array[0]))

#ifdef __cplusplus
}
#include "trace-cpp.h"
#else
#define __PAGE_GLOBAL(...) \
  __attribute__((__constructor__)) static void __PAGE_NAME(__COUNTER__)(void) { __page_watch(__VA_ARGS__); }
#define __PAGE_ITEM(item)                                                        \
  sizeof(item),                                                                  \
  _Generic((item),                                                               \
      char: __page_read_signed, signed char: __page_read_signed,                 \
      short: __page_read_signed, signed: __page_read_signed,                     \
      long: __page_read_signed, long long: __page_read_signed,                   \
      unsigned char: __page_read_unsigned, unsigned short: __page_read_unsigned, \
      unsigned: __page_read_unsigned, unsigned long: __page_read_unsigned,       \
      unsigned long long: __page_read_unsigned, default: 0),                     \
  0
#define __PAGE_INT_STRUCT(item) sizeof(item), __page_read_int_structs, 1
#endif

#pragma clang attribute pop
