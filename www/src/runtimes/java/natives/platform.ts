// Stand-ins for what a real JVM sets up as it starts: threads, modules, security and locales.

import { OBJECT } from "../vm/descriptors.ts";
import { type JavaObject, Unsupported } from "../vm/model.ts";
import type { Vm } from "../vm/vm.ts";
import {
  alwaysFalse,
  alwaysNull,
  alwaysTrue,
  type Natives,
  nothing,
  nullForJavac,
} from "./table.ts";

/** Languages that write numbers as 1,234.5. The archive has no data on the others. */
const PLAIN_LANGUAGES = ["", "en", "ko", "ja", "zh"];
const RANDOM_SEED_UNIQUIFIER = 8682522807148012n;

/** These classes use `VarHandle`, which needs method handles. */
const ATOMIC: Natives[string] = {
  "<clinit>": nothing,
  compareAndSet(expected, value) {
    if (this.value_1 !== expected) return 0;
    this.value_1 = value;
    return 1;
  },
  getAndSet(value) {
    const old = this.value_1;
    this.value_1 = value;
    return old;
  },
};

export function platformNatives(vm: Vm): Natives {
  const glue = (key: string) => vm.method("glue/Host", key);
  const requirePlain = (locale: JavaObject | null) => {
    const language = locale
      ? vm.text(vm.callVirtual(locale, "getLanguage()Ljava/lang/String;"))
      : "";
    if (!PLAIN_LANGUAGES.includes(language)) throw new Unsupported(`the locale ${language}`);
  };
  function scanFile(this: JavaObject, file: JavaObject) {
    const stream = vm.construct("java/io/FileInputStream", "(Ljava/io/File;)V", file);
    vm.method("java/util/Scanner", "<init>(Ljava/io/InputStream;)V").call(this, stream);
  }
  return {
    "java/lang/Thread": {
      "<clinit>": nothing,
      "<init>"(...values) {
        this.target_1 = values.find((it) => vm.isInstance(it, "java/lang/Runnable")) ?? null;
      },
      start() {
        vm.threads.waiting.add(this);
      },
      "join()V"() {
        vm.threads.join(this);
      },
      currentThread: () => vm.threads.running.at(-1),
      sleep: () => vm.threads.requireAlone(),
      setPriority: nothing,
      holdsLock: alwaysTrue,
    },
    "java/security/AccessController": {
      doPrivileged: (action) => vm.callVirtual(action, `run()${OBJECT}`),
    },
    "jdk/internal/reflect/Reflection": { getCallerClass: nullForJavac(vm, "reflection") },
    "jdk/internal/misc/VM": {
      initialize: nothing,
      getSavedProperty: alwaysNull, // It was started without options.
      initLevel: () => 4, // Fully started.
      isBooted: alwaysTrue,
      isModuleSystemInited: alwaysTrue,
    },
    "jdk/internal/misc/CDS": {
      isDumpingClassList0: alwaysFalse,
      isDumpingArchive0: alwaysFalse,
      isSharingEnabled0: alwaysFalse,
      initializeFromArchive: nothing,
      getRandomSeedForDumping: () => 0n,
    },
    "jdk/internal/access/SharedSecrets": {
      "<clinit>": nothing,
      ensureClassInitialized: ({ $mirrored }) => vm.initialize($mirrored),
    },
    "java/util/concurrent/atomic/AtomicLong": { VMSupportsCS8: alwaysTrue },
    "java/util/concurrent/atomic/AtomicBoolean": ATOMIC,
    "java/util/concurrent/atomic/AtomicReference": ATOMIC,

    // These would use reflection.
    "java/util/HashMap": {
      comparableClassFor: (key) =>
        vm.isInstance(key, "java/lang/Comparable") ? vm.mirror(key.$class) : null,
    },
    "java/util/Random": {
      "<clinit>"() {
        const atomic = "java/util/concurrent/atomic/AtomicLong";
        const uniquifier = vm.construct(atomic, "(J)V", RANDOM_SEED_UNIQUIFIER);
        vm.staticsOf("java/util/Random").seedUniquifier_1 = uniquifier;
      },
    },
    "java/util/ResourceBundle": {
      "<clinit>": nothing,
      getBundle: (name) => vm.construct(vm.text(name).replaceAll(".", "/"), "()V"),
    },

    // These would load locale data or open a channel.
    "java/util/Scanner": {
      "<init>(Ljava/io/File;)V": scanFile,
      "<init>(Ljava/io/File;Ljava/lang/String;)V": scanFile,
      useLocale(locale) {
        requirePlain(locale);
        this.locale_1 = locale;
        return this;
      },
    },
    "java/util/Formatter": { getZero: () => "0".charCodeAt(0) },
    "java/text/DecimalFormatSymbols": {
      "getInstance(Ljava/util/Locale;)Ljava/text/DecimalFormatSymbols;": (locale) =>
        vm.construct("java/text/DecimalFormatSymbols", "(Ljava/util/Locale;)V", locale),
      initialize(locale) {
        requirePlain(locale);
        this.locale_1 = locale;
        glue("setPlainSymbols(Ljava/text/DecimalFormatSymbols;)V")(this);
      },
    },
  };
}
