// The archive that holds javac and the class library. `www/build/java.ts` makes it.
// Each entry is the length of its name (2 bytes), the name, its size (4 bytes) and its bytes.

export type Archive = Map<string, Uint8Array>;

export const ARCHIVE_NAME = "java.archive";
/** An entry that lists, one a line, the classes that a whole JDK has and the archive does not. */
export const ABSENT_CLASSES = "absent-classes.txt";

export const JUDGES_RELEASE = 11;
/** A folder with the signatures of that release's classes, as `javac --release` sees them. */
export const JUDGES_LIBRARY = `release-${JUDGES_RELEASE}/`;

export function readArchive(bytes: Uint8Array): Archive {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const decoder = new TextDecoder();
  const archive: Archive = new Map();
  for (let at = 0; at < bytes.length; ) {
    const nameEnd = at + 2 + view.getUint16(at);
    const end = nameEnd + 4 + view.getUint32(nameEnd);
    archive.set(decoder.decode(bytes.subarray(at + 2, nameEnd)), bytes.subarray(nameEnd + 4, end));
    at = end;
  }
  return archive;
}
