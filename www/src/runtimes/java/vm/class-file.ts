// Reads class files (chapter 4 of the JVM specification). Constants and attributes are decoded
// only when asked for, since most of a library class is never used.

export const Access = {
  public: 0x1,
  private: 0x2,
  protected: 0x4,
  static: 0x8,
  final: 0x10,
  super: 0x20,
  native: 0x100,
  interface: 0x200,
  abstract: 0x400,
  synthetic: 0x1000,
} as const;

export const Tag = {
  utf8: 1,
  integer: 3,
  float: 4,
  long: 5,
  double: 6,
  class: 7,
  string: 8,
  nameAndType: 12,
  methodHandle: 15,
  methodType: 16,
  invokeDynamic: 18,
  module: 19,
  package: 20,
} as const;

export interface NameAndType {
  name: string;
  descriptor: string;
}
export type MemberReference = NameAndType & { owner: string };
export type MethodHandle = MemberReference & { kind: number };
export type CallSite = NameAndType & { bootstrap: number };

/** Where each attribute starts in the file, by its name. */
export type Attributes = Record<string, number | undefined>;
export type Member = NameAndType & { flags: number; attributes: Attributes };

export class Reader {
  constructor(
    private readonly view: DataView,
    public at: number,
  ) {}

  u1 = () => this.view.getUint8(this.skip(1));
  s1 = () => this.view.getInt8(this.skip(1));
  u2 = () => this.view.getUint16(this.skip(2));
  s2 = () => this.view.getInt16(this.skip(2));
  s4 = () => this.view.getInt32(this.skip(4));

  /** Gives the position before the skip. */
  skip(bytes: number): number {
    this.at += bytes;
    return this.at - bytes;
  }

  list<Item>(read: () => Item, count = this.u2()): Item[] {
    const items: Item[] = [];
    while (items.length < count) items.push(read());
    return items;
  }
}

const CONSTANT_SIZES: Record<number, number> = {
  [Tag.long]: 8,
  [Tag.double]: 8,
  [Tag.methodHandle]: 3,
  [Tag.class]: 2,
  [Tag.string]: 2,
  [Tag.methodType]: 2,
  [Tag.module]: 2,
  [Tag.package]: 2,
};

export class ClassFile {
  readonly flags: number;
  readonly name: string;
  readonly superName?: string;
  readonly interfaceNames: string[];
  readonly fields: Member[];
  readonly methods: Member[];
  readonly attributes: Attributes;
  readonly #view: DataView;
  readonly #offsets: Int32Array;
  readonly #constants: unknown[] = [];

  constructor(bytes: Uint8Array) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const reader = this.readerAt(8); // After the magic number and the version.
    this.#offsets = new Int32Array(reader.u2());
    for (let index = 1; index < this.#offsets.length; index++) {
      this.#offsets[index] = reader.at;
      const tag = reader.u1();
      reader.skip(tag === Tag.utf8 ? reader.u2() : (CONSTANT_SIZES[tag] ?? 4));
      if (tag === Tag.long || tag === Tag.double) index++;
    }
    const text = () => this.constant<string>(reader.u2());
    const member = () => ({
      flags: reader.u2(),
      name: text(),
      descriptor: text(),
      attributes: this.readAttributes(reader),
    });
    this.flags = reader.u2();
    this.name = text();
    const superIndex = reader.u2();
    if (superIndex) this.superName = this.constant(superIndex);
    this.interfaceNames = reader.list(text);
    this.fields = reader.list(member);
    this.methods = reader.list(member);
    this.attributes = this.readAttributes(reader);
  }

  readerAt(position: number): Reader {
    return new Reader(this.#view, position);
  }

  readAttributes(reader: Reader): Attributes {
    const attributes: Attributes = {};
    for (let left = reader.u2(); left > 0; left--)
      attributes[this.constant<string>(reader.u2())] = reader.skip(reader.s4());
    return attributes;
  }

  tagOf(index: number): number {
    return this.#view.getUint8(this.#offsets[index] as number);
  }

  /** The caller knows the constant's kind from the place that refers to it. */
  constant<Kind>(index: number): Kind {
    this.#constants[index] ??= this.#decode(index);
    return this.#constants[index] as Kind;
  }

  #decode(index: number): unknown {
    const view = this.#view;
    const at = (this.#offsets[index] as number) + 1;
    const linked = <Kind>(offset: number) => this.constant<Kind>(view.getUint16(at + offset));
    switch (this.tagOf(index)) {
      case Tag.utf8:
        return this.#decodeText(at + 2, at + 2 + view.getUint16(at));
      case Tag.integer:
        return view.getInt32(at);
      case Tag.float:
        return view.getFloat32(at);
      case Tag.long:
        return view.getBigInt64(at);
      case Tag.double:
        return view.getFloat64(at);
      case Tag.class:
      case Tag.string:
      case Tag.methodType:
        return linked(0);
      case Tag.nameAndType:
        return { name: linked(0), descriptor: linked(2) };
      case Tag.methodHandle:
        return { kind: view.getUint8(at), ...linked<MemberReference>(1) };
      case Tag.invokeDynamic:
        return { bootstrap: view.getUint16(at), ...linked<NameAndType>(2) };
      default:
        return { owner: linked(0), ...linked<NameAndType>(2) };
    }
  }

  /** Class files encode each UTF-16 unit on its own, which `TextDecoder` would refuse. */
  #decodeText(start: number, end: number): string {
    let text = "";
    let at = start;
    const sixBits = () => this.#view.getUint8(at++) & 0x3f;
    while (at < end) {
      let unit = this.#view.getUint8(at++);
      if (unit >= 0xe0) unit = ((unit & 0xf) << 12) | (sixBits() << 6) | sixBits();
      else if (unit >= 0x80) unit = ((unit & 0x1f) << 6) | sixBits();
      text += String.fromCharCode(unit);
    }
    return text;
  }
}
