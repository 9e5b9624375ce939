// The canvases' colours. The marbles differ in lightness too, so that any eye tells them apart.

export interface Palette {
  page: string;
  wall: string;
  floor: string;
  lane: string;
  dot: string;
  ink: string;
  faint: string;
  ice: string;
  frost: string;
  alarm: string;
}

export const LIGHT: Palette = {
  page: "#eef5fb",
  wall: "#8db4d8",
  floor: "#fbfdff",
  lane: "#dceefc",
  dot: "#c3d7e8",
  ink: "#14304b",
  faint: "#4f6a84",
  ice: "#1479d1",
  frost: "#a9e1ff",
  alarm: "#d21f3c",
};

export const DARK: Palette = {
  page: "#0b1624",
  wall: "#456d98",
  floor: "#0f1e31",
  lane: "#173252",
  dot: "#2f4a68",
  ink: "#e6f1fb",
  faint: "#9db4cb",
  ice: "#7fd0ff",
  frost: "#3f86b8",
  alarm: "#ff7b8e",
};

export interface MarbleColours {
  light: string;
  body: string;
  shade: string;
  numeral: string;
}

const MARBLES: MarbleColours[] = [
  { light: "#b9ecff", body: "#56b9ee", shade: "#2a86c2", numeral: "#07263d" },
  { light: "#ffe9a6", body: "#f6b12e", shade: "#cf7f0c", numeral: "#3a2300" },
  { light: "#e57fb0", body: "#b02d6c", shade: "#771546", numeral: "#ffffff" },
];
/** A mistaken solution can make marbles above 3. */
const STRANGER = { light: "#aab4bf", body: "#5c6773", shade: "#39424c", numeral: "#ffffff" };

export const coloursOf = (marble: number): MarbleColours => MARBLES[marble - 1] ?? STRANGER;

export const font = (pixels: number, weight = 700): string =>
  `${weight} ${pixels}px system-ui, "Segoe UI", Roboto, sans-serif`;
