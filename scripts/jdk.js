// Finds the JDK that the page's Java runtime is made from.

import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { find } from "./shell.js";

/** Where setup.js installs tools. */
export const cache = join(
  process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"),
  "marble-blizzard",
);

/** Folders in which systems and installers put their JDKs. */
const PARENTS = [
  "/usr/lib/jvm",
  "/Library/Java/JavaVirtualMachines",
  "/opt/homebrew/opt/openjdk@17/libexec",
  "/usr/local/opt/openjdk@17/libexec",
  join(homedir(), "Library/Java/JavaVirtualMachines"),
  join(homedir(), ".sdkman/candidates/java"),
  join(homedir(), ".jdks"),
  ...["Java", "Eclipse Adoptium", "Microsoft"].map((name) => `C:\\Program Files\\${name}`),
];

/**
 * Oracle's own builds of 17 are not under the GPL, so their classes may not be put in a site.
 * @param {string} home
 */
function isOpenJdk17(home) {
  if (!["release", "jmods/java.desktop.jmod"].every((it) => existsSync(join(home, it))))
    return false;
  const release = readFileSync(join(home, "release"), "utf8");
  return /^JAVA_VERSION="17[."]/m.test(release) && !/^BUILD_TYPE="commercial"/m.test(release);
}

/** The home of a JDK 17 that has its `jmods`, if there is one. */
export function findJdk() {
  const javac = find("javac");
  const installed = PARENTS.filter(existsSync).flatMap((parent) =>
    readdirSync(parent).map((name) => join(parent, name)),
  );
  return [
    process.env.JDK_17_HOME,
    process.env.JAVA_HOME,
    javac && dirname(dirname(realpathSync(javac))),
    ...installed,
    join(cache, "jdk"),
  ]
    .flatMap((it) =>
      it
        ? [it, ...["Contents/Home", "lib/jvm", "Library/lib/jvm"].map((inner) => join(it, inner))]
        : [],
    )
    .find(isOpenJdk17);
}
