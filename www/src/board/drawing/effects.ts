// What makes each phase recognisable: ice, glows, shards, points and rings round runs.

import type { Scene } from "../../engine/game.ts";
import {
  BURST,
  during,
  eachSpan,
  ease,
  easeOut,
  FLIGHT,
  impact,
  mix,
  pairAt,
  transformSteps,
} from "./motion.ts";
import { coloursOf, type Palette } from "./palette.ts";
import { sharkRadius } from "./scenery.ts";
import { along, circle, fillPath, labelSize, pill, stroke } from "./shapes.ts";
import { type Context, SpiralTrack, type Track } from "./track.ts";

export interface Effect {
  context: Context;
  track: Track;
  palette: Palette;
  scene: Scene;
  progress: number;
}

/** Beyond these, detail could not be told apart and would only cost frames. */
const MOST_SPANS = 120;
const MOST_CELLS = 12;
const SMALLEST_RINGED_CELL = 22;

function eachVisibleSpan({ scene, track }: Effect, visit: Parameters<typeof eachSpan>[1]): void {
  let left = MOST_SPANS;
  eachSpan(scene, (start, length, marble, order) => {
    const isInView = left > 0 && (track.locate(start + length - 1) || track.locate(start));
    if (isInView && left-- > 0) visit(start, length, marble, order);
  });
}

export function drawUnderMarbles(effect: Effect): void {
  const { kind } = effect.scene.phase;
  if (kind === "blizzard") frost(effect);
  if (kind === "explode") glow(effect);
  if (kind === "transform") runRings(effect);
}

export function drawOverMarbles(effect: Effect): void {
  const { kind } = effect.scene.phase;
  if (kind === "blizzard") ice(effect);
  if (kind === "explode") bursts(effect);
}

function frost(effect: Effect): void {
  const { context, track, palette, scene, progress } = effect;
  eachVisibleSpan(effect, (index, _length, _marble, order) => {
    const hit = impact(order, scene.spans.length / 3);
    const grown = easeOut(during(progress, hit, hit + 0.3));
    if (grown === 0) return;
    circle(context, track.x, track.y, track.pitch * 0.42 * grown);
    fillPath(context, palette.frost, 0.6);
    snowflake(context, track.x, track.y, track.pitch * 0.28 * grown, index);
    stroke(context, palette.ice, Math.max(1, track.pitch * 0.035));
  });
}

function snowflake(context: Context, x: number, y: number, radius: number, angle: number): void {
  const line = (from: number, to: number, towards: number, bend: number) => {
    context.moveTo(x + Math.cos(towards) * radius * from, y + Math.sin(towards) * radius * from);
    context.lineTo(
      x + Math.cos(towards + bend) * radius * to,
      y + Math.sin(towards + bend) * radius * to,
    );
  };
  for (let arm = 0; arm < 6; arm++) {
    const towards = angle + (arm * Math.PI) / 3;
    line(0, 1, towards, 0);
    if (radius > 8) for (const bend of [-0.3, 0.3]) line(0.55, 0.82, towards, bend);
  }
}

function ice(effect: Effect): void {
  const { context, track, palette, scene, progress } = effect;
  const count = scene.spans.length / 3;
  if (track instanceof SpiralTrack && count > 0 && progress > 0) {
    track.locate(scene.spans.at(-3) as number);
    const reachX = track.x - track.sharkX;
    const reachY = track.y - track.sharkY;
    const flown = during(progress, 0, FLIGHT);
    const fading = 1 - during(progress, FLIGHT, 0.75);
    const unit = Math.max(track.pitch, 14 * track.density);
    const tip = Math.hypot(reachX, reachY) * flown + unit * 0.3;
    const tail = track.pitch * 0.35;
    context.translate(track.sharkX, track.sharkY);
    context.rotate(Math.atan2(reachY, reachX));
    const trail = context.createLinearGradient(tail, 0, tip + 1, 0);
    trail.addColorStop(0, `${palette.frost}00`);
    trail.addColorStop(1, palette.frost);
    context.roundRect(tail, -unit * 0.3, Math.max(0, tip - tail), unit * 0.6, unit * 0.3);
    Object.assign(context, { fillStyle: trail, globalAlpha: fading });
    context.fill();
    context.beginPath();
    for (const [behind, aside, size] of [
      [0, 0, 1],
      [0.45, -0.24, 0.6],
      [0.55, 0.22, 0.55],
    ] as const) {
      const x = tip - behind * unit;
      const y = aside * unit;
      const length = size * unit * Math.min(1, flown * 4);
      context.moveTo(x, y);
      context.lineTo(x - length * 0.5, y - length * 0.16);
      context.lineTo(x - length * 0.75, y);
      context.lineTo(x - length * 0.5, y + length * 0.16);
      context.closePath();
    }
    context.fillStyle = "#f2fbff";
    context.fill();
    stroke(context, palette.ice, unit * 0.04, fading);
    context.resetTransform();
  }
  const labels: Label[] = [];
  eachVisibleSpan(effect, (index, _length, marble, order) => {
    const hit = impact(order, count);
    if (marble === 0 || progress < hit) return;
    shards(effect, index, marble, during(progress, hit, hit + 0.45));
    if (scene.phase.points > 0) addPoints(labels, track, index, marble, during(progress, hit, 1));
  });
  drawPoints(effect, labels);
}

/** The same cell always breaks the same way, so a frame depends on nothing but its progress. */
function shards({ context, track }: Effect, index: number, marble: number, age: number): void {
  if (age <= 0 || age >= 1 || !track.locate(index)) return;
  const unit = Math.max(track.pitch, 10 * track.density);
  for (let piece = 0; piece < 7; piece++) {
    const angle = index * 2.4 + piece * 0.9;
    const flown = unit * mix(0.15, 0.55 + 0.16 * (piece % 3), easeOut(age));
    const x = track.x + Math.cos(angle) * flown;
    const y = track.y + Math.sin(angle) * flown;
    const radius = unit * 0.19 * (1 - age * age);
    for (const corner of [0, 2.3, 4]) {
      const towards = angle + corner + age * 5;
      context[corner ? "lineTo" : "moveTo"](
        x + Math.cos(towards) * radius,
        y + Math.sin(towards) * radius,
      );
    }
  }
  fillPath(context, coloursOf(marble).body);
}

function glow(effect: Effect): void {
  const { context, track, progress } = effect;
  const lit = ease(during(progress, 0, 0.25)) * mix(1, 0.25, during(progress, BURST, 0.8));
  const unit = Math.max(track.pitch, 8 * track.density);
  eachVisibleSpan(effect, (start, length, marble) => {
    const halo = 1 + 0.4 * during(progress, 0, BURST) * (1 - during(progress, BURST, 0.8));
    for (const [width, alpha] of [
      [0.9 * halo, 0.3],
      [0.9, 0.6],
    ] as const) {
      along(context, track, start, start + length - 1);
      stroke(context, coloursOf(marble).body, unit * width, alpha * lit);
    }
  });
}

function bursts(effect: Effect): void {
  const age = during(effect.progress, BURST, 1);
  if (age === 0) return;
  const labels: Label[] = [];
  eachVisibleSpan(effect, (start, length, marble) => {
    for (let member = 0; member < Math.min(length, MOST_CELLS); member++) {
      shards(effect, start + member, marble, age);
    }
    addPoints(labels, effect.track, start + (length - 1) / 2, length * marble, age);
  });
  drawPoints(effect, labels);
}

interface Label {
  x: number;
  y: number;
  points: number;
  age: number;
}

const POINTS_SIZE = 0.36;

/** A label stands clear of the shark, and one that would cover another is added to it. */
function addPoints(labels: Label[], track: Track, index: number, points: number, age: number) {
  const size = labelSize(track, POINTS_SIZE);
  track.locate(-1);
  const sharkX = track.x;
  const sharkY = track.y;
  const radius = sharkRadius(track);
  track.locate(index);
  let { x, y } = track;
  const clear = radius + size * 0.75;
  if (Math.abs(x - sharkX) < radius + size * 1.3 && Math.abs(y - sharkY) < clear) {
    if (y === sharkY) x = sharkX + Math.sign(x - sharkX) * (radius + size * 1.3);
    else y = sharkY + Math.sign(y - sharkY) * clear;
  }
  const near = labels.find(
    (it) =>
      Math.abs(it.x - x) < size * (it.points > 9 ? 3.2 : 2.6) && Math.abs(it.y - y) < size * 1.5,
  );
  if (near) near.points += points;
  else labels.push({ x, y, points, age });
}

function drawPoints({ context, track, palette }: Effect, labels: Label[]): void {
  for (const { x, y, points, age } of labels) {
    const size = labelSize(track, POINTS_SIZE) * mix(0.6, 1, easeOut(Math.min(1, age * 3)));
    Object.assign(track, { x, y });
    pill(context, track, `+${points}`, { size, back: palette.ink, ink: palette.floor });
  }
}

function runRings({ context, track, scene, progress }: Effect): void {
  const { ringed, paired, rolled } = transformSteps(progress);
  const isTooFine =
    track instanceof SpiralTrack && track.pitch < SMALLEST_RINGED_CELL * track.density;
  if (ringed === 0 || isTooFine) return;
  eachSpan(scene, (start, length, marble, order) => {
    const { centre, apart } = pairAt(start, length, order, rolled, track.capacity);
    const from = mix(start, centre - apart / 2, paired);
    const to = mix(start + length - 1, centre + apart / 2, paired);
    if (from > track.capacity - 1 || !(track.locate(from) || track.locate(to))) return;
    along(context, track, from, Math.min(to, track.capacity - 0.75));
    stroke(
      context,
      coloursOf(marble).body,
      track.pitch * 0.92 * mix(1, apart, paired),
      0.45 * ringed,
    );
  });
}
