// What Edit says, in English. It loads with that tool.

export const words = {
  paint: "Paint",
  brush: (marble: number): string => (marble ? `Paint ${marble}s` : "Erase"),
  line: "The line, from the shark outward",
  notOnBoard: "This line is not on the board yet. Press Enter in its field to use it.",
  notDownloaded: (problem: string) => `Nothing was downloaded. ${problem}`,
  cutDown: "Marbles and reach beyond the smaller board were cut. Undo brings them back.",
  directions: { up: "↑ up", down: "↓ down", left: "← left", right: "→ right" },
  direction: (cast: number) => `Direction of cast ${cast}`,
  distance: (cast: number) => `Distance of cast ${cast}`,
  earlier: (cast: number) => `Move cast ${cast} earlier`,
  later: (cast: number) => `Move cast ${cast} later`,
  remove: (cast: number) => `Delete cast ${cast}`,
  addCast: "Add a cast",
  earlierCasts: "Earlier casts",
  laterCasts: "Later casts",
  download: (extension: string) => `Download ${extension}`,
};

export type EditWords = typeof words;
