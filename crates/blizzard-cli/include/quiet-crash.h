// On Windows a crash waits for the system's error report, and would look like a time-out.
// The declarations are spelled out, since <windows.h> takes names that programs use.

#ifdef _WIN32
struct _EXCEPTION_POINTERS;
typedef long(__stdcall* __blizzard_filter)(struct _EXCEPTION_POINTERS*);
#ifdef __cplusplus
extern "C"
#endif
__declspec(dllimport) __blizzard_filter __stdcall SetUnhandledExceptionFilter(__blizzard_filter);

// 1 is EXCEPTION_EXECUTE_HANDLER, which ends the process with the exception's code.
static long __stdcall __blizzard_end(struct _EXCEPTION_POINTERS* __crash) { return 1; }

__attribute__((constructor(101))) static void __blizzard_quiet_crash(void) {
  SetUnhandledExceptionFilter(__blizzard_end);
}
#endif
