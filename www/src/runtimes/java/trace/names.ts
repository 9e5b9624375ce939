// The names that the program's methods and static fields have in a trace.

import { Access } from "../vm/class-file.ts";
import { staticFields } from "../vm/classes.ts";
import { type Field, type JavaClass, type Method, simpleName } from "../vm/model.ts";
import { isTraceable } from "./values.ts";

export const TOP_LEVEL = "";

export const isLambda = ({ name }: Method) => name.startsWith("lambda$");

/** An anonymous class has only a number. */
const className = ({ name }: JavaClass) => simpleName(name) || name;

function plainName(method: Method): string {
  if (method.name === "<init>") return className(method.owner);
  if (method.name === "<clinit>") return method.owner.name === "Main" ? TOP_LEVEL : "static";
  return isLambda(method) ? "lambda" : method.name;
}

/** Overloads share a name. */
export function functionName(method: Method, classes: JavaClass[]): string {
  const name = plainName(method);
  const hasNamesake = (type: JavaClass) =>
    type !== method.owner && [...type.methods.values()].some((it) => plainName(it) === name);
  return classes.some(hasNamesake) ? `${className(method.owner)}.${name}` : name;
}

export function globalsOf(classes: JavaClass[]): { name: string; field: Field }[] {
  const fields = classes
    .flatMap(staticFields)
    .filter(({ flags, descriptor }) => !(flags & Access.synthetic) && isTraceable(descriptor));
  return fields.map((field) => {
    const hasNamesake = fields.some((it) => it !== field && it.name === field.name);
    return { name: hasNamesake ? `${className(field.owner)}.${field.name}` : field.name, field };
  });
}
