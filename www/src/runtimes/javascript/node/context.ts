import type { Recorder } from "../../recorder.ts";
import type { RunRequest } from "../../runtime.ts";
import type { Guard } from "../guard.ts";
import type { EventLoop } from "./event-loop.ts";

/** What the stand-ins for Node's modules share in one run. */
export interface Context {
  request: RunRequest;
  recorder: Recorder;
  guard: Guard;
  loop: EventLoop;
}

export type Callback = (...values: unknown[]) => unknown;

export const errorWithCode = (code: string, message: string): Error =>
  Object.assign(new Error(message), { code });
