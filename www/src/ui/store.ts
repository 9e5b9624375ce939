// State that can be subscribed to.

import { effect, type Signal, signal, untracked } from "@preact/signals-core";

export class Store<State extends object> {
  readonly #current: Signal<State>;

  constructor(first: State) {
    this.#current = signal(first);
  }

  get state(): Readonly<State> {
    return this.#current.value;
  }

  update(changes: Partial<State>): void {
    this.#current.value = { ...this.#current.peek(), ...changes };
  }
}

/**
 * Runs `render` now, and again whenever one of the values that `pick` takes from stores is
 * another. Gives a function that ends the subscription.
 */
export function subscribe(pick: () => unknown[], render: () => unknown): () => void {
  let last: unknown[] | undefined;
  return effect(() => {
    const picked = pick();
    if (last?.every((value, index) => Object.is(value, picked[index]))) return;
    last = picked;
    untracked(render);
  });
}

/** Like `subscribe`, without the first call. */
export function onChange(pick: () => unknown[], react: () => unknown): () => void {
  let isFirst = true;
  return subscribe(pick, () => {
    if (!isFirst) react();
    isFirst = false;
  });
}
