// One of the racing processes: it runs each call that its parent sends, through the built libraries.
import { openCatalog } from "@blocker/catalog";
import { runCataloger } from "@blocker/cataloger";

const catalog = openCatalog();
const calls = {
  scan: () => runCataloger(),
  /** Takes the writers' locks and keeps them. */
  hold: () => new Promise((held) => catalog.context.store.write(() => new Promise(() => held("held")))),
  /** Writes notes until it is killed, and tells of each that was acknowledged. */
  async scribble(id, name) {
    for (let count = 0; ; count++) {
      await catalog.note(id, `${name}-${count}`);
      process.send({ acknowledged: `${name}-${count}` });
    }
  },
};

process.on("message", async ([method, ...args]) => {
  try {
    process.send({ result: await (calls[method] ?? catalog[method].bind(catalog))(...args) });
  } catch (error) {
    process.send({ error: error.code ?? error.message });
  }
});
process.send({ result: "ready" });
