// Reads the library's collections from their private fields. Calling their methods could run the
// program's code, or reorder a map.

import { findField } from "../vm/classes.ts";
import type { JavaClass, JavaObject, Value } from "../vm/model.ts";
import type { Reads } from "./reads.ts";

export type Entry = [key: Value, value: Value];

/** The program's class may extend a collection, and reuse the names of its fields. */
const libraryClassOf = (type: JavaClass): JavaClass =>
  type.isProgram ? libraryClassOf(type.superclass as JavaClass) : type;

export class Collections {
  constructor(private readonly reads: Reads) {}

  /** The first items of an array or a collection, in the order of its iterator. */
  itemsOf(value: Value, most: number): Value[] | undefined {
    if (value.$class.element) return this.reads.items(value, 0, most);
    const get = (name: string) => this.#get(value, name);
    const start = (array: Value, size = most) =>
      this.reads.items(array ?? [], 0, Math.min(size, most));
    switch (libraryClassOf(value.$class).name.replace("java/util/", "")) {
      case "ArrayList":
        return start(get("elementData"), get("size"));
      case "Vector":
      case "Stack":
        return start(get("elementData"), get("elementCount"));
      case "PriorityQueue":
        return start(get("queue"), get("size"));
      case "Arrays$ArrayList":
        return start(get("a"));
      case "ImmutableCollections$ListN":
        return start(get("elements"));
      case "ImmutableCollections$List12":
        // A bare Object stands for a missing second item.
        return [get("e0"), get("e1")].filter((item) => item.$class.superclass);
      case "LinkedList":
        return this.#chain(get("first"), "next", most).map((node) => this.#get(node, "item"));
      case "ArrayDeque": {
        const ring = get("elements") ?? [];
        const head = get("head");
        const tail = get("tail");
        const end = head <= tail ? tail : ring.length;
        const front = this.reads.items(ring, head, Math.min(end, head + most));
        return head <= tail ? front : front.concat(start(ring, tail)).slice(0, most);
      }
      case "ArrayList$SubList":
      case "AbstractList$SubList":
      case "AbstractList$RandomAccessSubList":
      case "ImmutableCollections$SubList": {
        const from = get("offset");
        const size = Math.min(get("size"), most);
        return this.itemsOf(get("root"), from + size)?.slice(from, from + size);
      }
      case "Collections$UnmodifiableList":
      case "Collections$UnmodifiableRandomAccessList":
        return this.itemsOf(get("list"), most);
      case "HashSet":
      case "LinkedHashSet":
        return this.#keysOf(get("map"), most);
      case "TreeSet":
        return this.#keysOf(get("m"), most);
      default:
        return undefined;
    }
  }

  /** In the order of the map's iterator. */
  entriesOf(map: JavaObject): Entry[] | undefined {
    return this.#nodesOf(map)?.map((node) => [this.#get(node, "key"), this.#get(node, "value")]);
  }

  #keysOf(map: JavaObject | null, most: number): Value[] | undefined {
    const nodes = map ? this.#nodesOf(map) : [];
    return nodes?.slice(0, most).map((node) => this.#get(node, "key"));
  }

  #nodesOf(map: JavaObject): JavaObject[] | undefined {
    switch (libraryClassOf(map.$class).name) {
      case "java/util/HashMap": {
        const buckets = this.reads.items(this.#get(map, "table") ?? [], 0, Infinity);
        return buckets.flatMap((first) => this.#chain(first, "next"));
      }
      case "java/util/LinkedHashMap":
        return this.#chain(this.#get(map, "head"), "after");
      case "java/util/TreeMap":
        return this.#inOrder(this.#get(map, "root"));
      default:
        return undefined;
    }
  }

  #chain(first: JavaObject | null, link: string, most = Infinity): JavaObject[] {
    const nodes = [];
    for (let node = first; node && nodes.length < most; node = this.#get(node, link))
      nodes.push(node);
    return nodes;
  }

  #inOrder(node: JavaObject | null): JavaObject[] {
    if (!node) return [];
    const left = this.#get(node, "left");
    const right = this.#get(node, "right");
    return [...this.#inOrder(left), node, ...this.#inOrder(right)];
  }

  #get(object: JavaObject, name: string): Value {
    return this.reads.field(object, findField(libraryClassOf(object.$class), name).key);
  }
}
