// Prints what the package does in Node with a model of one's own, a lesson and bad input.
import { load } from "letx";

const [model, text, equations, other] = globalThis.process.argv.slice(2);
const code = (error) => error.code ?? error.name;
const letx = await load({ model });
const answer = async () => (await letx.solve(other)).answers[0]?.number;
console.log(JSON.stringify({
  before: await answer(),
  learned: (await letx.teach(text, { equations })).learned,
  after: await answer(),
  errors: await Promise.all([load({ model: "package.json" }), load({ profile: "gone.json" }), letx.solve(7), letx.read("A.", "B?")].map((p) => p.catch(code))),
  leaked: "Go" in globalThis,
}));
