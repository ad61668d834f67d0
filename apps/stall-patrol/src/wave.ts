import { resolve } from "node:path";
import { type CatalogOptions, openCatalog } from "@blocker/catalog";
import { BlockerError } from "@blocker/schema";
import { observeWave, plainCause } from "@blocker/sources";
import { homeTarget, realPath, writeDurably } from "@blocker/store";
import { diagnoseWave, renderWaveReport, type WaveDiagnosis } from "@blocker/watchdog";

export interface WaveResult extends WaveDiagnosis {
  /** The report's path; null when the wave is progressing, and none was written. */
  report: string | null;
}

export async function diagnose(file: string, report: string, options: CatalogOptions): Promise<WaveResult> {
  const { cwd, now } = openCatalog(options).context;
  const [source, target] = [resolve(cwd, file), resolve(cwd, report)];
  const wave = observeWave(source);
  const inputs = [source, ...wave.nodes.flatMap(({ log, result }) => [log?.path ?? [], result?.path ?? []].flat())];
  if (inputs.map(realPath).includes(realPath(target))) {
    throw new BlockerError(
      "usage",
      `The report would replace ${target}, which belongs to the wave.`,
      "Give --report another path.",
    );
  }
  const time = now().getTime();
  const diagnosis = diagnoseWave(wave, time);
  if (diagnosis.verdict === "progressing") return { ...diagnosis, report: null };
  await saveReport(target, renderWaveReport(diagnosis, time));
  return { ...diagnosis, report: target };
}

async function saveReport(path: string, text: string): Promise<void> {
  try {
    await writeDurably(homeTarget(path), text);
  } catch (error) {
    const message = `The report could not be written to ${path}: ${plainCause(error)}.`;
    throw new BlockerError("failed", message, "Give --report the path of a file.");
  }
}
