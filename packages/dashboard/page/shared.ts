import { useLayoutEffect, useState } from "preact/hooks";

/** A value that outlives the components which show it. */
export class Shared<T> {
  #value: T;
  readonly #listeners = new Set<(value: T) => void>();

  constructor(value: T) {
    this.#value = value;
  }

  get(): T {
    return this.#value;
  }

  set(value: T): void {
    this.#value = value;
    for (const listener of this.#listeners) listener(value);
  }

  /** A hook: the component is drawn again whenever the value changes. */
  use(): T {
    const [, listener] = useState(this.#value);
    useLayoutEffect(() => {
      this.#listeners.add(listener);
      return () => void this.#listeners.delete(listener);
    }, []);
    return this.#value;
  }
}
