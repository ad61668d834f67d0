import { countsOf, isWrong, judge, LABELLED_SET, PARTS } from "./score.ts";

for (const part of PARTS) {
  const judged = judge(LABELLED_SET, part);
  console.log(`\n${part}: ${judged.length} model-labelled work orders`);
  console.table(countsOf(judged));
  for (const { project, id, label, result, title } of judged.filter(isWrong)) {
    console.log(`${project} ${id} is labelled ${label}, and was called ${result}: ${title}`);
  }
}
