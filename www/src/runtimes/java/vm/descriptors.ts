// The JVM's notation for types: `I` is int, `[J` is long[], `Ljava/lang/String;` is String, and
// `(II)V` is a method that takes two ints and returns nothing.

export const OBJECT = "Ljava/lang/Object;";
export const STRING = "Ljava/lang/String;";

export const PRIMITIVES = {
  Z: { name: "boolean", box: "java/lang/Boolean", array: Uint8Array },
  B: { name: "byte", box: "java/lang/Byte", array: Int8Array },
  C: { name: "char", box: "java/lang/Character", array: Uint16Array },
  S: { name: "short", box: "java/lang/Short", array: Int16Array },
  I: { name: "int", box: "java/lang/Integer", array: Int32Array },
  J: { name: "long", box: "java/lang/Long", array: BigInt64Array },
  F: { name: "float", box: "java/lang/Float", array: Float32Array },
  D: { name: "double", box: "java/lang/Double", array: Float64Array },
};
export type Primitive = keyof typeof PRIMITIVES;
export const PRIMITIVE_TYPES = Object.keys(PRIMITIVES) as Primitive[];

/** A long or a double takes two slots, among the locals and on the operand stack. */
export const isWide = (type: string) => type === "J" || type === "D";
export const isReference = (type: string) => type.length > 1;
export const zeroOf = (type: string) => (type === "J" ? 0n : isReference(type) ? null : 0);

export interface Signature {
  parameters: string[];
  result: string;
}

const signatures = new Map<string, Signature>();

export function signatureOf(descriptor: string): Signature {
  let signature = signatures.get(descriptor);
  if (!signature) {
    const parameters = descriptor.match(/\[*(L[^;]+;|[A-Z])/g) as string[];
    signature = { result: parameters.pop() as string, parameters };
    signatures.set(descriptor, signature);
  }
  return signature;
}
