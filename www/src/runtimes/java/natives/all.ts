// Chooses each method's code. JavaScript stands in for the library's native methods, and for the
// few Java ones that need modules, reflection, locale data or threads. These stand-ins know the
// private fields of JDK 17, which is why the archive is made from that version only.

import { translate } from "../translate/method.ts";
import { Access } from "../vm/class-file.ts";
import { type Code, javaName, type Method, Unsupported } from "../vm/model.ts";
import type { Vm } from "../vm/vm.ts";
import { type Natives, nothing } from "./table.ts";
import { unsafeAccessor } from "./unsafe.ts";

/**
 * Classes whose set-up is skipped, with the methods that work without it. Any other method would
 * meet a null field, and its exception would look like the program's fault.
 */
const PARTLY_WORKING: Record<string, RegExp> = {
  "java/io/File": /^(getPath|toString)$/,
  "java/lang/Thread": /^(run|interrupted|isInterrupted|onSpinWait)$/,
  "java/lang/invoke/MethodHandles": /^<clinit>$/,
  "java/util/ResourceBundle": /^(<init>|getString|getObject|containsKey|keySet)$/,
  "java/util/concurrent/atomic/AtomicBoolean": /^(<init>|get|set|toString)$/,
  "java/util/concurrent/atomic/AtomicReference": /^(<init>|get|set|toString)$/,
};

export function codeFor(vm: Vm, natives: Natives, method: Method): Code {
  const { owner, name, descriptor, flags, attributes } = method;
  if (owner.isProgram && attributes.Code) return translate(vm, method);
  const table = natives[owner.name] ?? {};
  for (const key of [name + descriptor, name])
    if (Object.hasOwn(table, key)) return table[key] as Code;
  if (name === "registerNatives" || name === "initIDs") return nothing;
  if (attributes.Code && (PARTLY_WORKING[owner.name]?.test(name) ?? true))
    return translate(vm, method);
  const isUnsafe = owner.name === "jdk/internal/misc/Unsafe" && flags & Access.native;
  const accessor = isUnsafe && unsafeAccessor(name);
  if (accessor) return accessor;
  throw new Unsupported(`${javaName(owner.name)}.${name}`);
}
