interface Node<T> {
  value: T | undefined;
  /** Most nodes end a phrase, and need no map. */
  next: Map<string, Node<T>> | undefined;
}

export interface PhraseMatch<T> {
  value: T;
  length: number;
}

/** A map whose keys are runs of words. */
export class Phrases<T> {
  readonly #root: Node<T> = { value: undefined, next: undefined };

  set(words: readonly string[], value: T): void {
    let node = this.#root;
    for (const word of words) {
      node.next ??= new Map();
      const child = node.next.get(word) ?? { value: undefined, next: undefined };
      node.next.set(word, child);
      node = child;
    }
    node.value = value;
  }

  get(words: readonly string[]): T | undefined {
    const match = this.longestAt(words, 0);
    return match?.length === words.length ? match.value : undefined;
  }

  startsWith(word: string): boolean {
    return this.#root.next?.has(word) === true;
  }

  longestAt(words: readonly string[], start: number): PhraseMatch<T> | null {
    let match: PhraseMatch<T> | null = null;
    let node = this.#root.next?.get(words[start] as string);
    for (let length = 1; node; node = node.next?.get(words[start + length++] as string)) {
      if (node.value !== undefined) match = { value: node.value, length };
    }
    return match;
  }

  /** The words, with each phrase replaced by its value. */
  replace(words: readonly string[]): (string | T)[] {
    const replaced: (string | T)[] = [];
    for (let index = 0; index < words.length; ) {
      const match = this.longestAt(words, index);
      replaced.push(match?.value ?? words[index] ?? "");
      index += match?.length ?? 1;
    }
    return replaced;
  }
}
