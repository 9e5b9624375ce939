// All runs share one set of built-in objects, so what a run changes in them must be undone.

const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty } = Reflect;
const { getPrototypeOf, setPrototypeOf, isExtensible } = Reflect;

/** Built-in objects that a program can reach without their names. */
const samples = () => [
  ...[[], "", 0, 0n, true, Symbol(), /./, new Error(), Promise.resolve()].map(Object),
  ...[[], "", new Map(), new Set(), "".matchAll(/./g)].map((it) => it[Symbol.iterator]()),
  ...[function* () {}, async () => {}, async function* () {}],
];

const isSame = (a: PropertyDescriptor, b?: PropertyDescriptor) =>
  b !== undefined && Object.is(a.value, b.value) && a.get === b.get && a.writable === b.writable;

function stateOf(object: object) {
  const keys = ownKeys(object);
  return {
    object,
    properties: keys.map(
      (key) => [key, getOwnPropertyDescriptor(object, key) as PropertyDescriptor] as const,
    ),
    keys: new Set(keys),
    prototype: getPrototypeOf(object),
    wasExtensible: isExtensible(object),
  };
}

/**
 * Saves the global object, and all that can be reached from `roots`. Gives a function that undoes
 * all later changes, and says whether it could.
 */
export function snapshot(roots: unknown[]): () => boolean {
  const reached = new Set([...roots, ...samples()]);
  const saved: ReturnType<typeof stateOf>[] = [];
  for (const object of reached) {
    if (!(object instanceof Object || object === Object.prototype) || object === globalThis)
      continue;
    const state = stateOf(object as object);
    saved.push(state);
    reached.add(state.prototype);
    for (const [, { value }] of state.properties) reached.add(value);
  }
  saved.push(stateOf(globalThis));

  return () => {
    let isRestored = true;
    for (const { object, properties, keys, prototype, wasExtensible } of saved) {
      for (const [key, property] of properties)
        if (!isSame(property, getOwnPropertyDescriptor(object, key)))
          isRestored = defineProperty(object, key, property) && isRestored;
      for (const key of ownKeys(object))
        if (!keys.has(key)) isRestored = deleteProperty(object, key) && isRestored;
      isRestored = setPrototypeOf(object, prototype) && isRestored;
      isRestored &&= isExtensible(object) === wasExtensible;
    }
    return isRestored;
  };
}
