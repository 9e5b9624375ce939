// Comes before every program. It includes nothing, so it takes no name that a program might use.
// Functions without a body here are written in JavaScript: see wasi.ts.

#ifdef __cplusplus
extern "C" {
#endif

#define __PAGE_IMPORT(name) __attribute__((import_module("env"), import_name(#name)))

__PAGE_IMPORT(checkLimits) void __page_check_limits(int blocks);
__PAGE_IMPORT(libraryCheckFailed) __attribute__((noreturn)) void __page_check_failed(const char*);
__PAGE_IMPORT(nullFile) __attribute__((noreturn)) void __page_null_file(void);
__PAGE_IMPORT(grow) void __page_grow(__INTPTR_TYPE__ bytes);
__PAGE_IMPORT(outOfMemory) __attribute__((noreturn)) void __page_out_of_memory(void);

// Clang calls this in every basic block, which lets an endless loop stop itself.
void __sanitizer_cov_trace_pc(void) {
  static unsigned blocks;
  if (++blocks % 4096 == 0) __page_check_limits(4096);
}

// glibc crashes on the null that a failed fopen gives. In WebAssembly, address 0 can be read.
#define __PAGE_NEEDS_FILE(Result, name, parameters, arguments) \
  Result __real_##name parameters;                             \
  Result __wrap_##name parameters {                            \
    if (!file) __page_null_file();                             \
    return __real_##name arguments;                            \
  }
__PAGE_NEEDS_FILE(int, vfscanf, (void* file, void* format, void* rest), (file, format, rest))
__PAGE_NEEDS_FILE(char*, fgets, (char* text, int size, void* file), (text, size, file))
__PAGE_NEEDS_FILE(int, fgetc, (void* file), (file))
__PAGE_NEEDS_FILE(int, fclose, (void* file), (file))

// A judge stops a program at its memory limit. Here malloc would give a null that nobody checks.
void* __real_sbrk(__INTPTR_TYPE__ bytes);
void* __wrap_sbrk(__INTPTR_TYPE__ bytes) {
  __page_grow(bytes);
  void* start = __real_sbrk(bytes);
  if (start == (void*)-1) __page_out_of_memory();
  return start;
}

// What instrument.ts inserts.
__PAGE_IMPORT(step) void __page_step(int line);
__PAGE_IMPORT(enter) int __page_enter(void);
__PAGE_IMPORT(leave) void __page_leave(int* frame);
// Not `int`, which programs redefine.
#define __PAGE_FRAME __auto_type __page_frame __attribute__((__cleanup__(__page_leave))) = __page_enter();

#ifdef __cplusplus
}
#endif
