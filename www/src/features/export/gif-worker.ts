// Encodes a GIF off the page's thread.

import { expose } from "comlink";
import { Encoder } from "modern-gif";

let encoder: Encoder;

const gif = {
  start(width: number, height: number) {
    encoder = new Encoder({ width, height, maxColors: 127 });
  },
  add: (data: Uint8ClampedArray<ArrayBuffer>, delay: number) => encoder.encode({ data, delay }),
  finish: () => encoder.flush("blob"),
};

export type Gif = typeof gif;
expose(gif);
