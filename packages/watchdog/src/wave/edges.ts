import { groupBy } from "@blocker/schema";
import type { Status } from "./status.ts";
import type { BlockingEdge } from "./types.ts";

export interface Wait {
  waiter: Status;
  artifact: string;
}

/** Who makes and who awaits each artifact. One producer of an artifact is enough. */
export class Edges {
  readonly #statuses: readonly Status[];
  readonly #producers: Map<string, { producer: Status }[]>;
  readonly #waits: Map<string, Wait[]>;

  constructor(statuses: readonly Status[]) {
    this.#statuses = statuses;
    const made = statuses.flatMap((producer) => artifactsOf(producer).map((artifact) => ({ producer, artifact })));
    const waits = statuses.flatMap((waiter) => inputsOf(waiter).map((artifact) => ({ waiter, artifact })));
    this.#producers = groupBy(made, ({ artifact }) => artifact);
    this.#waits = groupBy(waits, ({ artifact }) => artifact);
  }

  producersOf(artifact: string): Status[] {
    return (this.#producers.get(artifact) ?? []).map(({ producer }) => producer);
  }

  waitsFor(producer: Status): Wait[] {
    return artifactsOf(producer).flatMap((artifact) => this.#waits.get(artifact) ?? []);
  }

  /** The inputs that no node has completed. */
  missingInputs(waiter: Status): string[] {
    return inputsOf(waiter).filter(
      (artifact) => !this.producersOf(artifact).some(({ state }) => state === "completed"),
    );
  }

  /** It is neither made nor on its way. */
  isBlocked(artifact: string, lawful: ReadonlySet<Status>): boolean {
    return !this.producersOf(artifact).some((one) => one.state === "completed" || one.isWorking || lawful.has(one));
  }

  blockedInputs(waiter: Status, lawful: ReadonlySet<Status>): string[] {
    return inputsOf(waiter).filter((artifact) => this.isBlocked(artifact, lawful));
  }

  /** The idle nodes whose missing inputs are all on their way, however long the chain. */
  lawfulWaiters(): Set<Status> {
    const canWait = (one: Status): boolean =>
      !one.isWorking && !one.isUnreadable && !one.limit && one.state !== "exited" && one.state !== "completed";
    const outstanding = new Map(this.#statuses.filter(canWait).map((one) => [one, new Set(this.missingInputs(one))]));
    const lawful = new Set<Status>();
    const advancing = this.#statuses.filter(({ isWorking }) => isWorking);
    for (const producer of advancing) {
      for (const { waiter, artifact } of this.waitsFor(producer)) {
        const inputs = outstanding.get(waiter);
        if (!inputs?.delete(artifact) || inputs.size > 0) continue;
        lawful.add(waiter);
        advancing.push(waiter);
      }
    }
    return lawful;
  }

  /** The first of a node's waits whose producer passes the test. */
  edgeTo(waiter: Status, test: (producer: Status) => boolean): BlockingEdge | null {
    for (const artifact of inputsOf(waiter)) {
      const producer = this.producersOf(artifact).find(test);
      if (producer) return { waiter: waiter.node.id, artifact, producer: producer.node.id };
    }
    return null;
  }

  /** The edge that a node's own stop blocks: to a node that awaits it, else to the dispatcher. */
  edgeFrom(producer: Status): BlockingEdge {
    const { id, produces } = producer.node;
    const wait = this.waitsFor(producer).find(({ waiter }) => waiter.state !== "completed");
    return {
      waiter: wait?.waiter.node.id ?? null,
      artifact: wait?.artifact ?? produces?.[0] ?? "its result",
      producer: id,
    };
  }
}

function artifactsOf({ node }: Status): string[] {
  return [...new Set([...(node.produces ?? []), node.id])];
}

function inputsOf({ node }: Status): string[] {
  return node.waits_on ?? [];
}
