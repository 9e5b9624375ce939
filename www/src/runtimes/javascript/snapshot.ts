// All runs share one set of built-in objects, so what a run changes in them must be undone.

const BUILT_INS = `Object Function Array String Number Boolean BigInt Symbol Math JSON Reflect Date
  RegExp Error Map Set WeakMap Promise Int8Array Uint8Array Int16Array Uint16Array Int32Array
  Uint32Array Float32Array Float64Array`;

const isSame = (a: PropertyDescriptor, b?: PropertyDescriptor) =>
  b !== undefined && Object.is(a.value, b.value) && a.get === b.get && a.writable === b.writable;

/** Gives a function that undoes all later changes, and says whether it could. */
export function snapshot(libraries: object[]): () => boolean {
  const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty, isExtensible } =
    Reflect;
  const builtIns = BUILT_INS.split(/\s+/).map((name) => Reflect.get(globalThis, name));
  const saved = [globalThis, ...builtIns, ...libraries]
    .flatMap((object) => (object.prototype ? [object, object.prototype] : [object]))
    .map((object: object) => {
      const properties = ownKeys(object).map(
        (key) => [key, getOwnPropertyDescriptor(object, key) as PropertyDescriptor] as const,
      );
      return {
        object,
        properties,
        keys: new Set(ownKeys(object)),
        wasExtensible: isExtensible(object),
      };
    });

  return () => {
    let isRestored = true;
    for (const { object, properties, keys, wasExtensible } of saved) {
      for (const [key, property] of properties)
        if (!isSame(property, getOwnPropertyDescriptor(object, key)))
          isRestored = defineProperty(object, key, property) && isRestored;
      for (const key of ownKeys(object))
        if (!keys.has(key)) isRestored = deleteProperty(object, key) && isRestored;
      isRestored &&= isExtensible(object) === wasExtensible;
    }
    return isRestored;
  };
}
