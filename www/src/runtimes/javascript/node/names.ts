// The names that Node has. Using one that is missing here is no fault of the program,
// while a name that Node lacks too is a crash.

const MODULES = `assert async_hooks buffer child_process cluster console constants crypto dgram
    diagnostics_channel dns domain events fs http http2 https inspector module net os
    path perf_hooks process punycode querystring readline repl stream string_decoder sys
    timers tls trace_events tty url util v8 vm wasi worker_threads zlib`.split(/\s+/);

/** The functions of the modules that are here only in part. Those of `fs` also end in `Sync`. */
const FUNCTIONS: Record<string, string> = {
  assert: `deepEqual deepStrictEqual doesNotMatch doesNotReject doesNotThrow equal fail ifError
    match notDeepEqual notDeepStrictEqual notEqual notStrictEqual ok rejects strict
    strictEqual throws`,
  console: `assert clear context count countReset createTask debug dir dirxml error group
    groupCollapsed groupEnd info log profile profileEnd table time timeEnd timeLog
    timeStamp trace warn`,
  fs: `access appendFile chmod chown close copyFile cp createReadStream createWriteStream
    exists fchmod fchown fdatasync fstat fsync ftruncate futimes lchown link lstat
    lutimes mkdir mkdtemp open openAsBlob opendir read readFile readdir readlink readv
    realpath rename rm rmdir stat statfs symlink truncate unlink unwatchFile utimes
    watch watchFile write writeFile writev`,
  module: `createRequire findSourceMap isBuiltin register runMain syncBuiltinESMExports`,
  os: `arch availableParallelism cpus endianness freemem getPriority homedir hostname
    loadavg machine networkInterfaces platform release setPriority tmpdir totalmem type
    uptime userInfo version`,
  process: `abort assert availableMemory binding chdir constrainedMemory cpuUsage cwd dlopen
    emitWarning exit getActiveResourcesInfo getBuiltinModule getegid geteuid getgid
    getgroups getuid hasUncaughtExceptionCaptureCallback hrtime initgroups kill
    loadEnvFile memoryUsage nextTick openStdin reallyExit resourceUsage
    setSourceMapsEnabled setUncaughtExceptionCaptureCallback setegid seteuid setgid
    setgroups setuid umask uptime`,
  readline: `clearLine clearScreenDown createInterface cursorTo emitKeypressEvents moveCursor`,
  url: `domainToASCII domainToUnicode fileURLToPath format parse pathToFileURL resolve
    resolveObject urlToHttpOptions`,
  util: `aborted callbackify debug debuglog deprecate format formatWithOptions
    getSystemErrorMap getSystemErrorName inherits inspect isArray isBoolean isBuffer
    isDate isDeepStrictEqual isError isFunction isNull isNullOrUndefined isNumber
    isObject isPrimitive isRegExp isString isSymbol isUndefined log parseArgs parseEnv
    promisify stripVTControlCharacters styleText toUSVString transferableAbortController
    transferableAbortSignal`,
};

export const isNodeModule = (name: string): boolean =>
  name.startsWith("node:") || MODULES.includes(name.replace(/\/.*/, ""));

const namesIn = (list: string) => list.split(/\s+/);

export const FUNCTIONS_BY_MODULE = new Map(
  Object.entries(FUNCTIONS).map(([module, list]) => [
    module,
    namesIn(list).flatMap((name) => (module === "fs" ? [name, `${name}Sync`] : name)),
  ]),
);
