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

constexpr int UNREADABLE = 3;
/** A text of digits can be the line. Whatever holds texts is then too deep to be read. */
constexpr int TEXT_DEPTH = UNREADABLE - 1;

template <class T> constexpr int depth() {
  if constexpr (is_integer<T>) return 0;
  else if constexpr (__is_bounded_array(T)) return 1 + depth<__remove_extent(T)>();
  else if constexpr (__is_pointer(T)) return is_integer<__remove_pointer(T)> ? 1 : UNREADABLE;
  else if constexpr (!__is_class(T)) return UNREADABLE;
  else if constexpr (is_string<T>) return is_contiguous<T> ? TEXT_DEPTH : UNREADABLE;
  else if constexpr (is_adaptor<T>) return depth<typename T::container_type>();
  else if constexpr (is_map<T>)
    return depth<typename T::key_type>() < 2 && depth<typename T::mapped_type>() < 2 ? 2 : UNREADABLE;
  else if constexpr (is_container<T>) return 1 + depth<typename T::value_type>();
  else return width<T> > 0 && width<T> <= __PAGE_SIDE ? 1 : UNREADABLE;
}

template <class T> void put(const T& value);

template <class T> void read(const void* items, int count, int size = sizeof(T)) {
  if constexpr (is_integer<T>) (T(-1) < T(0) ? __page_read_signed : __page_read_unsigned)(items, count, size);
  else for (int i = 0; i < count && __page_add_row(); i++) put(((const T*)items)[i]);
}

template <class T> void put_fields(const T& value) {
  if constexpr (is_integer<T>) put(value);
  else if constexpr (width<T> > 0) {
    const auto& [... fields] = value;
    (put_fields(fields), ...);
  }
}

/** A list of what `pick` takes from each item of a container. */
template <class Item, class T, class Pick> void put_each(const T& items, Pick pick) {
  auto item = items.begin();
  if constexpr (is_integer<Item>) {
    for (int left = __page_begin_numbers(__PAGE_LIST, items.size()); left--; ++item) put(pick(*item));
  } else {
    int* count = __page_begin_rows();
    for (int left = items.size(); left-- && __page_add_row(); ++item) put(pick(*item));
    __page_end_rows(count);
  }
}

/** A map's keys or its values. */
template <class Item, class T, class Pick> void put_column(const T& map, Pick pick) {
  __page_out.longest_list = is_integer<Item> ? __PAGE_ITEMS : __PAGE_SIDE;
  put_each<Item>(map, pick);
}

template <class Item> void put_array(const Item* items, unsigned length) {
  if constexpr (is_integer<Item>) read<Item>(items, __page_begin_numbers(__PAGE_LIST, length));
  else {
    int* count = __page_begin_rows();
    read<Item>(items, length);
    __page_end_rows(count);
  }
}

/** A number is bare, since the list or the record round it has begun. */
template <class T> void put(const T& value) {
  if constexpr (is_integer<T>) __page_put_clamped((long long)value);
  else if constexpr (__is_array(T)) put_array(value, __PAGE_LENGTH(value));
  else if constexpr (__is_pointer(T)) put_array(value, __page_heap_count(value, sizeof *value));
  else if constexpr (is_adaptor<T>) put(value.c);
  else if constexpr (is_string<T>) {
    int length = value.size() < __PAGE_ITEMS ? value.size() : __PAGE_ITEMS;
    __page_put(__PAGE_TEXT), __page_put(length);
    __page_read_unsigned(value.data(), length, sizeof *value.data());
  }
  else if constexpr (is_map<T>) {
    __page_put(__PAGE_MAP);
    put_column<typename T::key_type>(value, [](const auto& entry) -> auto& { return entry.first; });
    put_column<typename T::mapped_type>(value, [](const auto& entry) -> auto& { return entry.second; });
  } else if constexpr (is_container<T> && is_contiguous<T>) put_array(value.data(), value.size());
  else if constexpr (is_container<T>) put_each<typename T::value_type>(value, [](const auto& item) -> auto& { return item; });
  else {
    __page_begin_numbers(__PAGE_RECORD, width<T>);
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
