// What the compiler needs for a traced program.

import { TAG, TRACE_LIMITS } from "../trace-writer.ts";
import TRACE from "./trace.h?raw";
import TRACE_CPP from "./trace-cpp.h?raw";

export const MOST_VARIABLES = 1024;

export const TRACE_HEADERS = { "trace.h": TRACE, "trace-cpp.h": TRACE_CPP };

export const TRACE_FLAGS = [
  `-include trace.h -D__PAGE_MOST_VARIABLES=${MOST_VARIABLES}`,
  `-D__PAGE_ITEMS=${TRACE_LIMITS.items} -D__PAGE_SIDE=${TRACE_LIMITS.side}`,
  `-D__PAGE_NARROW_ROW=${TRACE_LIMITS.narrowRow}`,
  ...Object.entries(TAG).map(([name, tag]) => `-D__PAGE_${name.toUpperCase()}=${tag}`),
  // For private fields, and the container inside a queue or a stack.
  "-fno-access-control",
  // For the lengths of arrays on the heap. `new` calls malloc.
  "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free",
];
