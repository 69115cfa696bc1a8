// Streams a hint with the TypeScript client, which works the same in a browser. Run it as:
//     (cd ../../client/typescript && npm ci && npm pack) && npm install && npm start http://HOST:PORT [grpc-web]
import { Coach } from "freecell-coach";

const [baseUrl, protocol] = process.argv.slice(2);
const coach = new Coach(baseUrl, { protocol: protocol === "grpc-web" ? protocol : "connect" });

const advice = await coach.hint(
  { deal: "1" },
  { onProgress: ({ hints, text }) => console.log("so far:", hints[0]?.text ?? text) },
);
console.log("final:", advice?.hints[0]?.text);
