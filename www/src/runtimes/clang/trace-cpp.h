// The part of trace.h that reads C++ types. It runs none of the program's own code, and knows the
// library's containers by their members, since it cannot include their headers.

namespace __page {

#define __PAGE_TRAIT(name, ...)                                \
  template <class T, class = void> constexpr bool name = false; \
  template <class T> constexpr bool name<T, decltype(void(sizeof(__VA_ARGS__)))> = true;

__PAGE_TRAIT(is_container, typename T::const_iterator*(*)(typename T::const_pointer, decltype(((T*)0)->size())))
__PAGE_TRAIT(is_contiguous, ((T*)0)->data())
__PAGE_TRAIT(is_string, typename T::traits_type*)
__PAGE_TRAIT(is_map, typename T::mapped_type*)
/** A queue or a stack. */
__PAGE_TRAIT(is_adaptor, typename T::container_type*)
/** A pair, a tuple or a struct. */
__PAGE_TRAIT(has_fields, char[1 + __builtin_structured_binding_size(T)])

template <class T>
constexpr bool is_integer = (__is_integral(T) || __is_enum(T)) && !__is_same(__remove_cv(T), bool);

template <int n> struct Count {
  static constexpr int value = n;
};

template <class T> auto count_integers(const T& value) {
  if constexpr (is_integer<T>) return Count<1>();
  else if constexpr (!__is_class(T) || is_container<T> || is_adaptor<T>) return Count<0>();
  else if constexpr (has_fields<T>) {
    const auto& [... fields] = value;
    return Count<(0 + ... + decltype(count_integers(fields))::value)>();
  } else return Count<0>();
}

/** The length of the row that a pair, a tuple or a struct makes. */
template <class T> constexpr int width = decltype(count_integers(*(T*)0))::value;

template <class T> constexpr bool is_indexed() {
  if constexpr (is_map<T>) return is_integer<typename T::key_type>;
  else return false;
}

constexpr int UNREADABLE = 3;

template <class T> constexpr int depth() {
  if constexpr (is_integer<T>) return 0;
  else if constexpr (__is_bounded_array(T)) return 1 + depth<__remove_extent(T)>();
  else if constexpr (__is_pointer(T)) return is_integer<__remove_pointer(T)> ? 1 : UNREADABLE;
  else if constexpr (!__is_class(T) || is_string<T>) return UNREADABLE;
  else if constexpr (is_adaptor<T>) return depth<typename T::container_type>();
  else if constexpr (is_indexed<T>()) return 1 + depth<typename T::mapped_type>();
  else if constexpr (is_container<T>) return 1 + depth<typename T::value_type>();
  else return width<T> > 0 && width<T> <= __PAGE_SIDE ? 1 : UNREADABLE;
}

template <class T> void put(const T& value);

template <class T> void read(const void* items, int count, int size = sizeof(T)) {
  if constexpr (is_integer<T>) (T(-1) < T(0) ? __page_read_signed : __page_read_unsigned)(items, count, size);
  else for (int i = 0; i < count && __page_has_room_for_row(); i++) put(((const T*)items)[i]);
}

/** Begins a list or a table of these items, and gives the most that may follow. */
template <class Item> int begin_items(unsigned count) {
  if constexpr (is_integer<Item>) return __page_begin_list(count);
  else return count < __PAGE_ITEMS ? count : __PAGE_ITEMS;
}

template <class T> void put_fields(const T& value) {
  if constexpr (is_integer<T>) put(value);
  else if constexpr (width<T> > 0) {
    const auto& [... fields] = value;
    (put_fields(fields), ...);
  }
}

template <class Item> void put_missing() {
  if constexpr (is_integer<Item>) __page_put(0);
  else for (int zeros = __page_begin_list(width<Item>); zeros > 0; zeros--) __page_put(0);
}

template <class Map> void put_by_key(const Map& map) {
  using Item = typename Map::mapped_type;
  static const Item* items[__PAGE_ITEMS];
  int length = 0;
  for (const auto& entry : map) {
    long long key = (long long)entry.first;
    if (key < 0 || key >= __PAGE_ITEMS) continue;
    while (length <= key) items[length++] = nullptr;
    items[key] = &entry.second;
  }
  length = begin_items<Item>(length);
  for (int key = 0; key < length && (is_integer<Item> || __page_has_room_for_row()); key++)
    items[key] ? put(*items[key]) : put_missing<Item>();
}

template <class Item> void put_array(const Item* items, unsigned count) {
  read<Item>(items, begin_items<Item>(count));
}

template <class T> void put(const T& value) {
  if constexpr (is_integer<T>) __page_put_clamped((long long)value);
  else if constexpr (__is_array(T)) put_array(value, __PAGE_LENGTH(value));
  else if constexpr (__is_pointer(T)) put_array(value, __page_heap_count(value, sizeof *value));
  else if constexpr (is_adaptor<T>) put(value.c);
  else if constexpr (is_indexed<T>()) put_by_key(value);
  else if constexpr (is_container<T> && is_contiguous<T>) put_array(value.data(), value.size());
  else if constexpr (is_container<T>) {
    using Item = typename T::value_type;
    int left = begin_items<Item>(value.size());
    for (auto item = value.begin(); left-- && (is_integer<Item> || __page_has_room_for_row()); ++item)
      put(*item);
  } else {
    __page_begin_list(width<T>);
    put_fields(value);
  }
}

template <class T> constexpr __page_reader reader() {
  if constexpr (depth<T>() < UNREADABLE) return read<T>;
  else return nullptr;
}

/** A global is destroyed at exit, and the program's destructors may run after that. */
struct Global {
  int id;
  ~Global() { __page_variables[id].place.read = nullptr; }
};

}  // namespace __page

#define __PAGE_GLOBAL(...) static __page::Global __PAGE_NAME(__COUNTER__){__page_watch(__VA_ARGS__)};
#define __PAGE_TYPE(item) __remove_cvref(decltype(item))
#define __PAGE_ITEM(item) \
  sizeof(item), __page::reader<__PAGE_TYPE(item)>(), __page::depth<__PAGE_TYPE(item)>()
#define __PAGE_INT_STRUCT __PAGE_ITEM
