import { words } from "@blocker/schema";
import type { Linkable } from "./score.ts";

/** A blocker's words as numbers, each once in a field. */
export interface Profile {
  blocker: Linkable;
  project: number[];
  tags: number[];
  category: number[];
  action: number[];
}

/** Numbers the words of the hints. No other word can earn a point, so profiles leave the others out. */
export class Vocabulary {
  private readonly numbers = new Map<string, number>();
  private readonly repeated = new Map<string, number[]>();
  private readonly lastList: number[] = [];
  private lists = 0;

  get size(): number {
    return this.numbers.size;
  }

  /** Every hint is added before the first profile is made. */
  add(hint: readonly string[]): number[] {
    for (const word of hint) {
      if (this.numbers.has(word)) continue;
      this.numbers.set(word, this.numbers.size);
      this.lastList.push(0);
    }
    return this.known(hint);
  }

  profileOf(blocker: Linkable): Profile {
    return {
      blocker,
      project: this.knownInRepeated(`${blocker.project} ${folderName(blocker.project_path)}`),
      tags: this.known(blocker.tags.map((tag) => tag.trim().toLowerCase().normalize("NFC"))),
      category: this.knownInRepeated(blocker.category),
      action: this.known(words(blocker.user_action_required)),
    };
  }

  private known(list: readonly string[]): number[] {
    const found: number[] = [];
    this.lists++;
    for (let place = 0; place < list.length; place++) {
      const number = this.numbers.get(list[place] as string);
      if (number === undefined || this.lastList[number] === this.lists) continue;
      this.lastList[number] = this.lists;
      found.push(number);
    }
    return found;
  }

  private knownInRepeated(text: string): number[] {
    const found = this.repeated.get(text) ?? this.known(words(text));
    this.repeated.set(text, found);
    return found;
  }
}

/** One hint at a time, as a table in which a word is looked up without hashing. */
export class Query {
  words: readonly number[] = [];
  private readonly table: Uint8Array;

  constructor(vocabulary: Vocabulary) {
    this.table = new Uint8Array(vocabulary.size);
  }

  load(hint: readonly number[]): this {
    for (const word of this.words) this.table[word] = 0;
    for (const word of hint) this.table[word] = 1;
    this.words = hint;
    return this;
  }

  has(word: number): boolean {
    return this.table[word] === 1;
  }

  countIn(field: readonly number[]): number {
    let count = 0;
    for (let place = 0; place < field.length; place++) count += this.table[field[place] as number] as number;
    return count;
  }
}

function folderName(path: string): string {
  return path.split(/[\\/]/).findLast((part) => part !== "") ?? "";
}
