import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { openCatalog } from "@blocker/catalog";
import { scrubbedEnv, standIn, World } from "@blocker/testing";

const CHANNEL = `
process.chdir(process.env.HOME);
const mode = fs.readFileSync("mode", "utf8");
fs.appendFileSync("tries", ".");
if (mode === "down") process.exit(1);
const timer = setInterval(() => {
  if (fs.readFileSync("mode", "utf8") !== "up") return;
  fs.appendFileSync("sent", JSON.stringify(input) + "\\n");
  clearInterval(timer);
}, 10);`;

/** A user with the project `shop`, and a scripted channel that is `up`, `down` or `stuck`. */
export class Owner extends World {
  readonly program = standIn(this.root, "tell", CHANNEL);

  static async withChannel(tree = {}) {
    const owner = new Owner(tree);
    owner.channelIs("up");
    await owner.catalog().addProjects([owner.folder("shop")]);
    await owner.catalog().setNotices([owner.program]);
    return owner;
  }

  catalog(now?: string) {
    return openCatalog({ home: this.home, cwd: this.path("shop"), env: scrubbedEnv(this.root), watch: false, now });
  }

  channelIs(mode: string) {
    writeFileSync(this.path("mode"), mode);
  }

  get tries() {
    return this.#read("tries").length;
  }

  get notices(): string[] {
    return JSON.parse(`[${this.#read("sent").trim().split("\n")}]`);
  }

  /** The blockers that each notice names. */
  get told() {
    return this.notices.map((text) => [...text.matchAll(/blocker answer (\S+)/g)].map(([, handle]) => handle).sort());
  }

  #read(name: string) {
    return existsSync(this.path(name)) ? readFileSync(this.path(name), "utf8") : "";
  }
}
