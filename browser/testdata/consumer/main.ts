import { load, type Attempt, type Result } from "letx";

document.querySelector("letx-solver")?.addEventListener("letx-attempt", ({ detail }) => detail satisfies Attempt);
document.addEventListener("letx-error", ({ detail }) => console.error(detail.code.toUpperCase()));

load().then(async (letx) => {
  const result: Result = await letx.solve("3x = 36");
  document.title = `${result.status}: ${result.answers[0]?.number.toFixed()}`;
  // @ts-expect-error: a result is not of any type
  void result.answer;
});
